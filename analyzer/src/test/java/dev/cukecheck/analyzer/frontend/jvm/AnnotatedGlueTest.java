package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.annotated;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.pom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotatedGlueTest {

  @Test
  void readsRepeatedAnnotationsWithAndWithoutTheirContainer() {
    TestSuite suite =
        annotated(
            """
        @Given("one") @When(value = "two") public void a() {}
        @Given.Givens({@Given("three"), @Given("four")}) public void b() {}
        """);
    assertThat(suite.patterns()).containsExactly("one", "two", "three", "four");
  }

  @ParameterizedTest
  @CsvSource({
    "io.cucumber.java.fr.*, Étantdonnéque, GIVEN",
    "io.cucumber.java.zh_cn.*, 那么, THEN",
    "io.cucumber.java.en_scouse.*, Wun, WHEN",
    "io.cucumber.java.de.Und, Und, ANY",
    "cucumber.api.java.en.When, When, WHEN",
    "cucumber.annotation.en.*, Then, THEN",
    "java.util.*, io.cucumber.java.es.Dado, GIVEN"
  })
  void knowsTheKeywordsOfEveryLanguagePackage(String imported, String name, Keyword keyword) {
    String source =
        "import %s; public class Steps { @%s(\"x\") @Named(\"y\") public void a() {} }"
            .formatted(imported, name);
    assertThat(new TestSuite().file(STEPS, source).analyze().suite().definitions())
        .extracting(StepDefinition::keyword)
        .containsExactly(keyword);
  }

  @Test
  void annotationsOfOtherLibrariesRegisterNothing() {
    TestSuite suite =
        new TestSuite()
            .file(
                STEPS,
                """
        import io.cucumber.java.en.When;
        import org.jbehave.core.annotations.Given;
        import org.junit.Before;
        public class Steps {
          @Before public void setUp() {}
          @Given("theirs") public void a() {}
          @When("ours") public void b() {}
        }
        """);
    assertThat(suite.patterns()).containsExactly("ours");
    assertThat(suite.analyze().suite().scopes().getFirst().glue().hooks()).isEmpty();
  }

  @Test
  void followsConstantsThroughImportsInterfacesAndNesting() {
    TestSuite suite =
        new TestSuite()
            .file(
                JAVA + "words/Animals.java",
                """
            package words;
            public interface Animals { String CAT = "cat"; int LEGS = 2 * 2; class Big { static final String LION = "big " + CAT; } }
            """)
            .file(
                JAVA + "zoo/Base.java",
                "package zoo; class Base { static final char COMMA = ','; }")
            .file(
                STEPS,
                """
            package zoo;
            import static words.Animals.*;
            import io.cucumber.java.en.Given;
            public class Steps extends Base {
              @Given("a " + CAT + COMMA + " " + LEGS + " legs") public void a() {}
              @Given(("a " + words.Animals.Big.LION)) public void b() {}
            }
            """);
    assertThat(suite.patterns()).containsExactly("a cat, 4 legs", "a big cat");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void resolvesTextBlocksAndEscapes(String newline) {
    String members =
        "@Given(\"\"\"\n    the \"old\" \\\n    caf\\u00e9\\sopens\"\"\") public void a() {}";
    assertThat(annotated(members.replace("\n", newline)).patterns())
        .containsExactly("the \"old\" café opens");
  }

  @Test
  void anUnknownConstantExcusesOnlyStepsThatFitTheRest() {
    TestSuite suite =
        annotated("@Given(\"I feed the \" + Library.ANIMAL) public void a() {}")
            .steps("I feed the owl", "I wash the owl");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
    assertThat(suite.gaps()).hasSize(1);
  }

  @Test
  void circularConstantsAndSuperclassesEnd() {
    TestSuite suite =
        annotated(
            """
        static final String A = "a" + Steps.B, B = "b" + A;
        static class X extends Y {} static class Y extends X {}
        @Given(A + X.MISSING) public void a() {}
        """);
    assertThat(suite.patterns()).containsExactly("ab…");
  }

  @Test
  void parameterTypesAreNamedByTheirMethodUnlessTheySayOtherwise() {
    TestSuite suite =
        annotated(
                """
        @ParameterType("owl|bat") public String flyer(String s) { return s; }
        @ParameterType(name = "pen", value = "[A-C]") public String parse(String s) { return s; }
        @Given("the {flyer} is in {pen}") public void a(String flyer, String pen) {}
        """)
            .steps("the owl is in B", "the eel is in B");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void hooksStandInTheirOrder() {
    TestSuite suite =
        annotated(
            """
        @Before("@night and not @rain") public void late() {}
        @Before(order = 1, name = "gates") public void early() {}
        @AfterAll public static void close() {}
        @Given("x") public void a() {}
        """);
    assertThat(suite.analyze().suite().scopes().getFirst().glue().hooks())
        .map(hook -> hook.type() + " " + hook.name() + hook.tagExpression().display())
        .containsExactly(
            "BEFORE_TEST_CASE gates", "BEFORE_TEST_CASE @night and not @rain", "AFTER_TEST_RUN ");
  }

  @Test
  void aMethodTakesExactlyItsParameters() {
    TestSuite suite = annotated("@Given(\"{int} owls\") public void a(int n, DataTable t) {}");
    assertThat(suite.analyze().suite().definitions().getFirst().arity()).isEqualTo(new Arity(2, 2));
  }

  @Test
  void glueMustBePublicBeforeVersion8() {
    TestSuite suite = annotated("@Given(\"hidden\") void a() {}");
    assertThat(suite.file("pom.xml", pom("a", "io.cucumber:cucumber-java:8.1.0")).patterns())
        .hasSize(1);
    assertThat(suite.file("pom.xml", pom("a", "io.cucumber:cucumber-java:7.20.1")).patterns())
        .isEmpty();
    assertThat(suite.analyze().suite().warnings())
        .anyMatch(text -> text.contains("must be public"));
  }

  @Test
  void aSyntaxErrorHidesDefinitionsOnlyOutsideMethodBodies() {
    TestSuite inBody = annotated("@Given(\"x\") public void a() { int = = 1; }").steps("y");
    TestSuite outside = annotated("@Given(\"x\") public void a() {}\n@Given(\"y\" void").steps("y");
    assertThat(inBody.places("undefined-step")).hasSize(1);
    assertThat(outside.places("undefined-step")).isEmpty();
    assertThat(outside.gaps()).anyMatch(gap -> gap.contains("does not parse"));
  }

  @Test
  void aProjectsOwnStepAnnotationCounts() {
    TestSuite suite =
        new TestSuite()
            .file(
                JAVA + "zoo/Suppose.java",
                "package zoo; @io.cucumber.java.StepDefinitionAnnotation @interface Suppose { String value(); }")
            .file(STEPS, "package zoo; public class Steps { @Suppose(\"x\") public void a() {} }");
    assertThat(suite.patterns()).containsExactly("x");
  }

  @Test
  void lettersThatWereNotSavedAsUtf8CouldBeAny() {
    var suite =
        JavaSuite.annotated("@Given(\"un caf\uFFFD noir\") public void a() {}")
            .steps("un café noir", "un thé");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.analyze().suite().warnings()).anyMatch(text -> text.contains("not UTF-8"));
  }

  @Test
  void numbersAreWrittenAsInTheFeaturesLanguage() {
    var suite =
        JavaSuite.annotated("@Given(\"{double} kg\") public void a(double kg) {}")
            .file(
                "a.feature",
                "# language: de\nFunktionalität: F\nSzenario: S\nDann 1.000,5 kg\nUnd 1,000.5 kg");
    assertThat(suite.places("undefined-step")).containsExactly("a.feature:5");
  }

  @Test
  void aPatternWithAnUnknownStartIsARegexIfItHasARegexGroup() {
    var suite =
        JavaSuite.annotated(
                "@Given(Jar.START + \"(?:a|the) bird\") public void a() {}"
                    + "@Given(Jar.START + \"(?:an )?owl\") public void b() {}")
            .steps("I see a bird", "I see an owl");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void aConstantMayLieInAnInheritedMemberClass() {
    var suite =
        new TestSuite()
            .file(
                JavaSuite.JAVA + "zoo/Base.java",
                "package zoo; class Base { interface Words { String OWLS = \" owls\"; } }")
            .file(
                JavaSuite.STEPS,
                "package zoo; public class Steps extends Base { @io.cucumber.java.en.Given(10 / 2 + Words.OWLS) public void a() {} }");
    assertThat(suite.patterns()).containsExactly("5 owls");
  }

  @Test
  void aProjectThatPassesArgumentsItselfHasNoArityChecked() {
    TestSuite suite =
        annotated("@Given(\"an owl\") public void see(String extra) {}").steps("an owl");
    assertThat(suite.places("handler-arity")).hasSize(1);
    suite.file(
        JavaSuite.JAVA + "io/cucumber/core/runner/PickleStepDefinitionMatch.java",
        "package io.cucumber.core.runner; class PickleStepDefinitionMatch {}");
    assertThat(suite.places("handler-arity")).isEmpty();
  }

  @Test
  void glueSavedAsUtf16IsNamed() {
    String wide = JavaSuite.glue("zoo", "a bat").replaceAll("(?s).", "$0\0");
    TestSuite suite =
        annotated("@Given(\"an owl\") public void see() {}")
            .file(JavaSuite.JAVA + "zoo/Bats.java", wide)
            .steps("an owl", "a bat");
    assertThat(suite.gaps()).singleElement().asString().contains("Bats.java", "UTF-16");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void aSyntaxErrorIsNoGapWhereNoStepCouldBeRegistered() {
    TestSuite suite =
        annotated("@Given(\"an owl\") public void see() {}")
            .file(
                JavaSuite.JAVA + "zoo/Log.java",
                "package zoo; import io.cucumber.java.Scenario; class Log { void ( }")
            .steps("an owl", "a bat");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void eachUnreadLanguageIsOneGapThatNamesIt() {
    String source = "package zoo\nimport io.cucumber.java.en.Given\n";
    TestSuite suite = annotated("@Given(\"a bat\") public void see() {}").steps("a bat", "an owl");
    Stream.of("A.groovy", "B.groovy", "C.scala")
        .forEach(name -> suite.file(JavaSuite.JAVA + "zoo/" + name, source));
    assertThat(suite.gaps())
        .satisfiesExactly(
            gap -> assertThat(gap).contains("A.groovy", "1 other", "Groovy"),
            gap -> assertThat(gap).contains("C.scala", "Scala"));
  }
}
