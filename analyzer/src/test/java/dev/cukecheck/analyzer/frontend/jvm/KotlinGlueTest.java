package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.RESOURCES;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.feature;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KotlinGlueTest {
  private static final String KOTLIN = "src/test/kotlin/";
  private static final String STEPS = KOTLIN + "zoo/Steps.kt";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Steps(val world: World) : Till by world.till",
        "class Steps : CoroutineScope by MainScope()",
        "class Steps(a: A = A()) : Base(), Till by a.till,\n    Door by doorOf(a, 1)\n",
        "class Steps : Till by till, Door",
        "class Steps : Till, by.acme.Door",
        "val a = \"${b.plus(\"/*\")}\"\nclass Steps : Till by till /* a */",
        "@Suppress(\"x\") class Steps : Till by till",
        "class Steps : Map<String, Int> by mutableMapOf<String, Int>()",
        "class Steps : // it's a till\n Till by tillOf(\"{\") /* by hand */",
        "class Steps(\n val a: A = A(B(c())), // 1) first\n) : Till by World::class.java.till()",
        "class Plain : Till by till\nval a by lazy { 1 }\nclass Steps",
        "fun sql(): String = \"order by \" + all.joinToString { it }\nclass Steps(a: String = \"by a\")"
      })
  void aClassWithADelegateKeepsItsBody(String header) {
    TestSuite suite =
        source(
            header
                + " {\nval word: String by lazy { \"owl\" }\n@Given(\"an owl\")\nfun owl() {}\n}");
    assertThat(suite.patterns()).containsExactly("an owl");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Zoo.current().owls.byName[name] = Owl()",
        "owls()[name] = Owl()",
        "send(\"\"\"${name?.let { \"\"\",\"name\":\"$it\"\"\"\" } ?: \"\"}}\"\"\")",
        "send(\"\"\"\"\"\", \"\"\"${\"{\"}\"\"\")"
      })
  void aStatementThatTheGrammarRefusesIsRespelled(String statement) {
    TestSuite suite =
        source(
            "class Steps : io.cucumber.java8.En {\ninit {\nGiven(\"an owl\") {\n"
                + statement
                + "\n}\n}\n}");
    assertThat(suite.patterns()).containsExactly("an owl");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "^(\\\\d+) owls$"               | /^(\\d+) owls$/
          "^\\$a \\"b\\" \\u00e9\\$"      | /^$a "b" é$/
          \"""^(\\d+) "(.*)"$\"""         | /^(\\d+) "(.*)"$/
          \"\"\""a" and "b"\"\"\"         | "a" and "b"
          \"""a ${'$'}b\"""               | a $b
          "the ${Owl::age.name}"          | the age
          $$"$a and $$TOP"                | $a and top
          "$TOP, ${Words.OWL}s" + OWN     | top, owlsown
          value = Words.OWL               | owl
          Steps.Companion.OWN             | own
          Say.OWL                         | owl
          IMPORTED                        | imported
          NEAR                            | near
          Legacy.BAT                      | bat
          """)
  void readsPatterns(String written, String pattern) {
    TestSuite suite =
        source(
                """
                import words.IMPORTED
                import words.Words
                import words.Words as Say
                private const val TOP = "top"
                class Steps {
                  @Given(%s)
                  fun `a step`() {}
                  companion object { const val OWN = "own" }
                }
                """
                    .formatted(written))
            .file(
                KOTLIN + "All.kt",
                "package words\nconst val IMPORTED = \"imported\"\nobject Words { const val OWL = \"owl\" }")
            .file(KOTLIN + "zoo/A.kt", "package zoo\nprivate const val NEAR = \"hidden\"")
            .file(KOTLIN + "zoo/B.kt", "package zoo\ninternal const val NEAR = \"near\"")
            .file(
                JAVA + "zoo/Legacy.java",
                "package zoo; class Legacy { static final String BAT = \"bat\"; }");
    assertThat(suite.patterns()).containsExactly(pattern);
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Steps { @Given(\"a\") fun a() {} }",
        "internal class Steps {\n@Given(\"a\") internal fun a() = go()\n}",
        "object Steps {\n@Given(\"a\")\nfun a() {}\n}",
        "@Given(\"a\")\nfun a() {}",
        "class Steps\n@Inject\nconstructor(val pen: Pen) {\n@Given(\"a\") fun a() {}\n}",
        "fun interface F { fun go() }\nclass Steps {\n@Given(\"a\") fun a() {\nfor (i in 0..<2) pen(i).size = i\n}\n}",
        "import io.cucumber.java.de.Wenn as If\nclass Steps {\n@If(\"a\") fun a() {}\n}",
        "class Steps {\n@Given.Givens(Given(\"a\")) fun a() {}\n}",
        "class Steps : En { init { Given(\"a\") { } } }",
        "class Steps : En {\ninit {\nGiven(\"a\") { }\npen().größe = open(1)\n}\n}",
        "class Steps : En {\nconstructor() {\nWhen (\"a\", ::a)\n}\nfun a() {}\n}",
        "abstract class Base(word: String) : En {\ninit { Given(word) { } }\n}\nclass Steps : Base(\"a\")"
      })
  void findsDefinitions(String code) {
    for (String lineEnd : List.of("\n", "\r\n")) {
      TestSuite suite = source(code.replace("\n", lineEnd));
      assertThat(suite.patterns()).containsExactly("a");
      assertThat(suite.gaps()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (s in listOf(\"owl\", \"bat\")) Given(\"feed $s\") { }",
        "arrayOf(\"OWL\", \"BAT\").map { it.lowercase() }.forEach(::feed)",
        "mapOf(\"owl\" to 1, \"bat\" to 2).forEach { (s, _) -> feed(s) }",
        "for ((s, n) in listOf(\"owl\" to 1, \"eel\" to 0, \"bat\" to 2)) { if (n > 0) feed(s) }",
        "Animal.entries.forEach { feed(it.word) }",
        "for (i in 0..1) feed(Animal.values()[i].name.lowercase())",
        "fun local(s: String) { feed(s) }\nlocal(\"owl\")\nlocal(\"bat\")",
        "step(what = \"owl\") { }\nstep(\"feed\", \"bat\") { }",
        "feed(\"owl\")\nbats()",
        "feed(\"owl\")\nKeeper(this)",
        "with(this) { feed(\"owl\") }\n\"bat\".let { feed(it) }"
      })
  void followsLoopsAndHelpers(String code) {
    TestSuite suite =
        source(
                """
                import help.*
                enum class Animal(val word: String) { OWL("owl"), BAT("bat") }
                class Keeper(en: En) {
                  init { en.apply { Given("feed bat") { } } }
                }
                class Steps : En {
                  init {
                    %s
                  }
                  private fun feed(animal: String) = Given("feed $animal") { }
                  fun step(verb: String = "feed", what: String, body: () -> Unit) = When("$verb $what", body)
                }
                """
                    .formatted(code))
            .file(
                KOTLIN + "H.kt",
                "package help\nimport io.cucumber.java8.En\nfun En.bats() {\nGiven(\"feed bat\") { }\n}");
    assertThat(suite.patterns()).containsExactlyInAnyOrder("feed owl", "feed bat");
  }

  @Test
  void aRegistrationThatIsNotReachedHidesOnlyItsOwnSteps() {
    TestSuite suite =
        source(
                """
                class Steps : En {
                  init {
                    Given("an eel") { }
                    skip ?: Given("an owl") { }
                  }
                  private fun dead() { Given("a bat") { } }
                }
                """)
            .steps("an eel", "an owl", "a bat");
    assertThat(suite.gaps()).singleElement().asString().contains("Steps.kt:7");
    assertThat(suite.places("undefined-step")).singleElement().asString().endsWith(":5");
  }

  @Test
  void aSyntaxErrorInAStepsBodyHidesNoDefinition() {
    String code = "class Steps : En {\ninit {\nGiven(\"a\") {\ngo(1 +)\n}\n%s\n}\n}";
    assertThat(source(code.formatted("")).steps("a", "b").places("undefined-step")).hasSize(1);
    assertThat(source(code.formatted("go(1 +)")).steps("a", "b").places("undefined-step"))
        .isEmpty();
  }

  @Test
  void countsArgumentsAndReadsParameterTypes() {
    TestSuite suite =
        source(
                """
                class Steps : En {
                  init {
                    ParameterType<String>("bird", "owl|jay") { name: String -> name }
                    Given("one {bird}") { bird: String -> go(bird) }
                    Given<Int>("{int} bats") { go(it) }
                    Given("all") { pens.forEach { it.open() } }
                    Given("{int} eels") { go() }
                  }
                }
                """)
            .steps("one jay", "2 bats", "all", "2 eels");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.places("handler-arity")).containsExactly(STEPS + ":10");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@RunWith(Cucumber::class)\n@CucumberOptions(glue = [\n\"zoo\",\n], features = [\"classpath:a\"], plugin = [])\nclass Run",
        "@RunWith(Cucumber::class)\n@CucumberOptions(glue = arrayOf(\"zoo\"), features = arrayOf(\"classpath:a\"))\nclass Run {}",
        "@Suite\n@IncludeEngines(\"cucumber\")\n@SelectPackages(\"x\", \"a\")\n@ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = \"zoo\")\nclass Run",
        "@Suite\n@SelectClasspathResource(\"a\")\n@ConfigurationParameters(ConfigurationParameter(key = \"cucumber.glue\", value = \"zoo\"))\nclass Run"
      })
  void aRunnerLoadsTheGlueOfBothLanguages(String runner) {
    TestSuite suite =
        source("class Birds {\n@Given(\"an owl\") fun owl() {}\n}")
            .file(KOTLIN + "Run.kt", "package run\nimport io.cucumber.junit.*\n" + runner)
            .file(JAVA + "zoo/Steps.java", glue("zoo", "a bat"))
            .file(JAVA + "farm/Steps.java", glue("farm", "a cow"))
            .file(RESOURCES + "a/a.feature", feature("an owl", "a bat", "a cow"));
    assertThat(suite.places("undefined-step")).containsExactly(RESOURCES + "a/a.feature:5");
  }

  @Test
  void javaUsesKotlinsConstants() {
    TestSuite suite =
        JavaSuite.annotated("@Given(WordsKt.OWL + Pen.BAT) public void a() {}")
            .file(
                KOTLIN + "words.kt",
                "package zoo\nconst val OWL = \"owl\"\nclass Pen {\ncompanion object { const val BAT = \"bat\" }\n}");
    assertThat(suite.patterns()).containsExactly("owlbat");
  }

  @Test
  void aBaseClassFromAJarMayBringTheKeywords() {
    TestSuite suite =
        new TestSuite().file(STEPS, "class Steps : Base() { init { Given(\"a\") { } } }");
    assertThat(suite.patterns()).containsExactly("a");
  }

  @Test
  void anotherFrameworksGivenIsNoStep() {
    TestSuite suite =
        source("class Steps : En { init { Given(\"a\") { } } }")
            .file(
                KOTLIN + "zoo/T.kt",
                "package zoo\nclass T : BehaviorSpec() { init { Given(\"b\") { } } }");
    assertThat(suite.patterns()).containsExactly("a");
    assertThat(suite.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | (n: Int) { val m = n; pen.add(m) } | (a: Int) { val b = a; this.pen.add(b) }
          true  | () { open(GATE) }                  | () = open("north")
          true  | () { all.forEach { it.go() } }     | () { all.forEach { one -> one.go() } }
          false | () { load<Owl>() }                 | () { load<Bat>() }
          false | () { go(owl = 1) }                 | () { go(bat = 1) }
          false | () { go(x is Owl) }                | () { go(x !is Owl) }
          false | () { go(x ?: null) }               | () { go(x ?: 1) }
          false | () { go("a $x") }                  | () { go("a $y") }
          false | () { pen.a = 1 }                   | () { pen.b = 1 }
          false | () { when (x) { 1 -> go() } }      | () { when (x) { 2 -> go() } }
          false | (n: Int) { go(n) }                 | (n: Long) { go(n) }
          """)
  void comparesHandlers(boolean equal, String left, String right) {
    List<Code.Lambda> code =
        source(
                """
                const val GATE = "north"
                class Steps(val pen: Pen) {
                  @Given("a") fun a%s
                  @Given("b") fun b%s
                }
                """
                    .formatted(left, right))
            .analyze()
            .suite()
            .definitions()
            .stream()
            .map(definition -> definition.handler().orElseThrow().code())
            .toList();
    assertThat(code).hasSize(2);
    assertThat(code.getFirst().equals(code.getLast())).isEqualTo(equal);
  }

  /** A file whose code starts on line 4. */
  private static TestSuite source(String code) {
    return new TestSuite()
        .file(
            STEPS,
            "package zoo\nimport io.cucumber.java.en.*\nimport io.cucumber.java8.En\n" + code);
  }
}
