package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.lambdas;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConstructedGlueTest {

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (String s : new String[] {\"owl\", \"bat\"}) Given(\"feed \" + s, () -> {});",
        "for (var s : List.of(\"owl\", \"eel\", \"bat\")) { if (s.equals(\"eel\")) continue; Given(\"feed \" + s, () -> {}); }",
        "String[] all = {\"owl\", \"bat\"}; for (int i = 0; i < all.length; i++) Given(\"feed \" + all[i], () -> {});",
        "Arrays.asList(\"owl\", \"bat\").forEach(s -> When(String.format(\"feed %s\", s), () -> {}));",
        "Stream.of(\"OWL\", \"BAT\").map(String::toLowerCase).forEach(this::feed);",
        "Map.of(\"owl\", 1, \"bat\", 2).forEach((s, n) -> feed(s));",
        "for (Animal a : Animal.values()) feed(a.name().toLowerCase());",
        "for (Animal a : EnumSet.allOf(Animal.class)) feed(a.word);",
        "List<String> all = new ArrayList<>(); all.add(\"owl\"); all.add(\"bat\"); all.forEach(this::feed);",
        "feedAll(\"owl\", \"bat\");",
        "feed(\"owl\"); Keeper.teach(this);"
      })
  void followsLoopsAndHelpers(String constructor) {
    TestSuite suite =
        lambdas(
            """
        public Steps() { %s }
        void feed(String animal) { Given("feed " + animal, () -> {}); }
        void feedAll(String... animals) { for (String animal : animals) feed(animal); }
        enum Animal { OWL("owl"), BAT("bat"); final String word; Animal(String w) { this.word = w; } }
        static class Keeper { static void teach(En en) { en.Given("feed bat", () -> {}); } }
        """
                .formatted(constructor));
    assertThat(suite.patterns()).containsExactlyInAnyOrder("feed owl", "feed bat");
  }

  @Test
  void aDefinitionStandsWhereItsPatternIsWritten() {
    TestSuite suite =
        lambdas(
            """
        void step(String text, StepDefinitionBody.A1<Integer> body) { Given(text, body); }
        public Steps() {
          step("{int} owls", (Integer n) -> count(n));
        }
        """);
    StepDefinition definition = suite.analyze().suite().definitions().getFirst();
    assertThat(definition.span().line()).isEqualTo(4);
    assertThat(definition.arity()).isEqualTo(new Arity(1, 1));
  }

  @Test
  void aSubclassNeedNotNameCucumber() {
    TestSuite suite =
        new TestSuite()
            .file(
                JAVA + "base/Base.java",
                """
            package base;
            public abstract class Base implements io.cucumber.java8.Fr {
              protected Base(String animal) { Soit("un " + animal, () -> {}); }
            }
            """)
            .file(
                STEPS,
                """
            package zoo;
            public class Steps extends base.Base {
              { Alors("il dort", () -> {}); }
              public Steps() { super("hibou"); }
            }
            """);
    assertThat(suite.patterns()).containsExactly("il dort", "un hibou");
  }

  @Test
  void anUnknownLoopLeavesAPatternWithAHole() {
    TestSuite suite =
        lambdas(
                """
        public Steps(Config config) {
          config.animals().forEach(animal -> Given("feed " + animal, () -> {}));
          for (int i = 0; i < config.size(); i++) Given("cage " + i, () -> {});
        }
        """)
            .steps("feed owl", "cage 7", "wash owl");
    assertThat(suite.patterns()).containsExactly("feed …", "cage …");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
  }

  @Test
  void branchesOfAnUnknownConditionDoNotMeet() {
    List<StepDefinition> definitions =
        lambdas(
                """
        public Steps() {
          if (Boolean.getBoolean("live")) Given("x", () -> a());
          else Given("x", () -> b());
        }
        """)
            .analyze()
            .suite()
            .definitions();
    assertThat(definitions.getFirst().loadsWith(definitions.getLast())).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"while (true) {}", "again();", "String s = \"x\"; while (true) s += s;"})
  void endlessCodeIsAGap(String code) {
    TestSuite suite = lambdas("void again() { again(); again(); } public Steps() { " + code + " }");
    assertThat(suite.gaps()).singleElement().asString().contains("more work");
  }

  @Test
  void readsHooksAndComputedParameterTypes() {
    TestSuite suite =
        lambdas(
                """
        enum Animal { OWL, BAT }
        public Steps() {
          After("@night", 5, () -> {});
          ParameterType("animal", Arrays.stream(Animal.values()).map(Animal::name).collect(Collectors.joining("|")), Animal::valueOf);
          Given("feed {animal}", (Animal a) -> {});
        }
        """)
            .steps("feed BAT", "feed EEL");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
    assertThat(suite.analyze().suite().scopes().getFirst().glue().hooks())
        .map(hook -> hook.tagExpression().display())
        .containsExactly("@night");
  }

  @Test
  void readsATypeRegistryConfigurer() {
    TestSuite suite =
        new TestSuite()
            .file(STEPS, glue("zoo", "{Animal} in {pen}"))
            .file(
                JAVA + "zoo/Types.java",
                """
            package zoo;
            import io.cucumber.core.api.*;
            public class Types implements TypeRegistryConfigurer {
              enum Animal { OWL, BAT }
              public void configureTypeRegistry(TypeRegistry types) {
                types.defineParameterType(ParameterType.fromEnum(Animal.class));
                types.defineParameterType(new ParameterType<>("pen", asList("A", "B"), Pen.class, Pen::new));
              }
            }
            """)
            .steps("OWL in B", "OWL in C", "EEL in A");
    assertThat(suite.places("undefined-step"))
        .containsExactly("features/test.feature:4", "features/test.feature:5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "try { open(); } finally { Given(\"owls\", () -> {}); }",
        "try { open(); } catch (Exception e) { Given(\"owls\", () -> {}); }",
        "try { open(); } catch (Exception e) { return; } Given(\"owls\", () -> {});",
        "later(new Runnable() { public void run() { Given(\"owls\", () -> {}); } });",
        "var b = new StringBuilder(\"o\"); b.append('w').append(\"ls\"); Given(b.toString(), () -> {});"
      })
  void noKindOfBlockHidesAStep(String body) {
    assertThat(JavaSuite.lambdas("public Steps() {" + body + "}").patterns())
        .containsExactly("owls");
  }

  @Test
  void whatMayBeAppendedIsAHole() {
    String body =
        "var b = new StringBuilder(\"owl\"); if (many()) b.append('s'); Given(b.toString(), () -> {});";
    assertThat(JavaSuite.lambdas("public Steps() {" + body + "}").patterns())
        .containsExactly("owl…");
  }

  @Test
  void aSuperclassFromAJarMayBringTheKeywords() {
    String steps =
        "public class Steps extends com.acme.Base { public Steps() { Given(\"owls\", () -> {}); } }";
    assertThat(new TestSuite().file(JavaSuite.STEPS, steps).patterns()).containsExactly("owls");
    assertThat(
            new TestSuite()
                .file(JavaSuite.STEPS, "import static spec.Dsl.Given;" + steps)
                .patterns())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"new ArrayList<>(), types.isEmpty()", "null, types == null"})
  void parameterTypesMayComeFromAListThatIsFilledOnFirstUse(String initial, String test) {
    TestSuite suite =
        JavaSuite.annotated("@Given(\"a {bird}\") public void see(String bird) {}")
            .file(
                JavaSuite.JAVA + "zoo/Types.java",
                """
                package zoo; import io.cucumber.core.api.*; import java.util.*;
                public class Types implements TypeRegistryConfigurer {
                  private static List<ParameterType<?>> types = %s;
                  public void configureTypeRegistry(TypeRegistry registry) {
                    log(all());
                    all().forEach(registry::defineParameterType);
                  }
                  private static void log(Object any) {}
                  private static List<ParameterType<?>> all() {
                    if (%s) { types = List.of(new ParameterType<>("bird", "owl", String.class, f)); }
                    return types;
                  }
                }
                """
                    .formatted(initial, test))
            .steps("a owl", "a cow");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void aStepThatBypassesTheKeywordsIsAGap() {
    TestSuite suite =
        lambdas("Steps() { Given(\"an owl\", () -> {}); registry().addStepDefinition(made()); }")
            .steps("an owl", "a bat");
    assertThat(suite.gaps()).singleElement().asString().contains("internal classes");
    assertThat(suite.places("undefined-step")).isEmpty();
  }
}
