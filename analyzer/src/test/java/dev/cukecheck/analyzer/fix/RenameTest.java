package dev.cukecheck.analyzer.fix;

import static dev.cukecheck.analyzer.fix.Editing.FEATURE;
import static dev.cukecheck.analyzer.fix.Editing.JS;
import static dev.cukecheck.analyzer.fix.Editing.REQUIRE;
import static dev.cukecheck.analyzer.fix.Editing.feature;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RenameTest {
  private static final String RUBY = "features/step_definitions/steps.rb";
  private static final List<String> WORDS =
      List.of(
          "I", "the", "it's", "buy", "sell", "größe", "名前", "shelf", "a", "\"now\"", "🥒", "$5");

  private final Editing project = new Editing();

  @Test
  void anOutlineThatAnEarlyRunnerNeverRunsStopsARenaming() {
    Editing project =
        new Editing()
            .file(Editing.FEATURE, Editing.feature("one") + "Scenario Outline: O\nGiven one\n")
            .file(Editing.JS, "require('cucumber').Given('one', () => {});");
    assertThatThrownBy(() -> project.rename(Editing.JS, 1, "uno"))
        .hasMessageContaining("a.feature:5");
  }

  @Test
  void rewordsBackgroundsOutlinesDialectsAndMarkdown() {
    String outline =
        """
        # language: de
        Funktionalität: F
          Grundlage:
            Angenommen %s
          Szenariogrundriss: S
            Und   %s
            Beispiele:
              | n | what |
              | 2 |      |
              | 3 | in   |
        """;
    String markdown = "# Feature: F\n\n## Scenario: S\n\n* Given %s\n";
    project
        .file(
            JS,
            REQUIRE + "Given('I have {int} cuke(s) in {string}', (n, place) => put(n, place));\n")
        .file(FEATURE, outline.formatted("I have 1 cuke in 'a'", "I have <n> cukes in \"<what>\""))
        .file("features/b.feature.md", markdown.formatted("I have 5 cukes in \"b\""));

    project.rename(JS, 2, "there's {int} gherkin(s) in the {string} jar");

    assertThat(project.text(JS))
        .contains("Given('there\\'s {int} gherkin(s) in the {string} jar', (n");
    assertThat(project.text(FEATURE))
        .isEqualTo(
            outline.formatted(
                "there's 1 gherkin in the 'a' jar", "there's <n> gherkins in the \"<what>\" jar"));
    assertThat(project.text("features/b.feature.md"))
        .isEqualTo(markdown.formatted("there's 5 gherkins in the \"b\" jar"));
  }

  @Test
  void goesBetweenRegexesAndExpressions() {
    project
        .file(
            JS,
            REQUIRE + "Given(/^(?:I|we) pay (\\d+) to \"([^\"]*)\"$/, (n, who) => pay(n, who));\n")
        .steps("we pay 3 to \"Al\"");

    project.rename(JS, 2, "^(?:I|we) send (\\d+) in/out for \"([^\"]*)\"$");
    assertThat(project.text(JS)).contains("(/^(?:I|we) send (\\d+) in\\/out for");
    assertThat(project.text(FEATURE)).isEqualTo(feature("we send 3 in/out for \"Al\""));

    project.rename(JS, 2, "{int} goes to {string}");
    assertThat(project.text(FEATURE)).isEqualTo(feature("3 goes to \"Al\""));
  }

  @Test
  void rewordsNestedCalls() {
    String source =
        """
        Given(/^%1$s "(.*)"$/) { |who| enter who }
        Given('all') do
          step '%2$s "a"'
          step "%1$s \\"#{@user}\\""
          steps %%{
            Given %1$s "b"
            And other
          }
          steps <<~STEPS
            When %1$s "c"
          STEPS
        end
        Given('other') { rest }
        """;
    project.file(RUBY, source.formatted("I am", "I am")).steps("all");

    project.rename(RUBY, 1, "/^it's really \"(.*)\"$/");

    assertThat(project.text(RUBY)).isEqualTo(source.formatted("it's really", "it\\'s really"));
  }

  @Test
  void namesTheUseThatItCannotRewrite() {
    project
        .file(RUBY, "Given('I go up') { up }\nGiven('I go down') { down }\n")
        .file(
            FEATURE,
            "Feature: F\nScenario Outline: S\nGiven I go <way>\nExamples:\n|way|\n|up|\n|down|\n");
    assertThatThrownBy(() -> project.rename(RUBY, 1, "I climb"))
        .hasMessageContainingAll("a.feature:3", "examples");
    assertThatThrownBy(() -> project.rename(RUBY, 1, "I walk up"))
        .hasMessageContaining("a.feature:3: `I go down`");

    project
        .file(RUBY, "Given('I go up') { up }\nGiven(/^(.*) twice$/) { |s| step s }\n")
        .steps("I go up twice");
    assertThatThrownBy(() -> project.rename(RUBY, 1, "I climb")).hasMessageContaining("steps.rb:2");
  }

  @Test
  void refusesOtherArgumentsAndWrongPlaces() {
    project.file(JS, REQUIRE + "Given('I buy {int}', (n) => buy(n));\n").steps("I buy 3");

    assertThatThrownBy(() -> project.rename(JS, 2, "I buy")).hasMessageContaining("0 parameters");
    assertThatThrownBy(() -> project.rename(JS, 2, "I buy {word}"))
        .hasMessageContaining("same arguments");
    assertThatThrownBy(() -> project.rename(JS, 2, "I buy {int")).hasMessageContaining("not valid");
    assertThatThrownBy(() -> project.rename(JS, 1, "x")).hasMessageContaining("no definition");
  }

  @Test
  void renamingAtRandomAndBackGivesTheSameBytes() {
    var random = new Random(16);
    for (int round = 0; round < 45; round++) {
      String end = random.nextBoolean() ? "\r\n" : "\n";
      List<String> old = fixedWords(random);
      String path = List.of(JS, RUBY, "src/test/java/Steps.java").get(round % 3);
      String pattern = fill(old, "{int}", "item(s)", "{string}");
      String literal = '"' + pattern.replace("\"", "\\\"") + '"';
      String source =
          List.of(
                  REQUIRE + "Given(%s, (n, s) => go(n, s));\n",
                  "# Steps\nGiven(%s) { |n, s| go(n, s) }\n",
                  "import io.cucumber.java.en.*;\npublic class Steps { @Given(%s) public void go(int n, String s) {} }\n")
              .get(round % 3)
              .formatted(literal)
              .replace("\n", end);
      String steps =
          ((random.nextBoolean() ? "\uFEFF" : "")
                  + feature(fill(old, "1", "item", "'the'"), fill(old, "20", "items", "\"\""))
                  + "Scenario Outline: O\n\t* "
                  + fill(old, "<n>", "items", "\"a <s>\"")
                  + "  \nExamples:\n| n | s |\n| 7 | I |")
              .replace("\n", end);
      var suite = new Editing().file(path, source).file(FEATURE, steps);

      suite.rename(path, 2, "new " + fill(fixedWords(random), "{int}", "thing(s)", "{string}"));
      assertThat(suite.text(FEATURE)).contains("<n>", "things").doesNotContain("item");
      suite.rename(path, 2, pattern);

      assertThat(suite.text(path)).isEqualTo(source);
      assertThat(suite.text(FEATURE)).isEqualTo(steps);
    }
  }

  @Test
  void theProofRejectsARenameThatCapturesANeighboursStep() {
    var random = new Random(61);
    for (int round = 0; round < 20; round++) {
      String words = String.join(" ", fixedWords(random)).replaceAll("['$]", "");
      String value = "v" + random.nextInt(100);
      var suite =
          new Editing()
              .file(
                  JS,
                  REQUIRE
                      + "Given('mine {word}', (x) => mine(x));\nGiven('"
                      + words
                      + " "
                      + value
                      + "', () => theirs());\n")
              .steps("mine x", words + " " + value);

      assertThatThrownBy(() -> suite.rename(JS, 2, words + " {word}"))
          .hasMessageContainingAll("a.feature:4", "would match the definition at " + JS + ":2");
      assertThat(suite.rename(JS, 2, "my " + words + " {word}").files()).hasSize(2);
    }
  }

  /** Four runs of words. */
  private static List<String> fixedWords(Random random) {
    return Stream.generate(
            () ->
                random
                    .ints(1 + random.nextInt(3), 0, WORDS.size())
                    .mapToObj(WORDS::get)
                    .collect(Collectors.joining(" ")))
        .limit(4)
        .toList();
  }

  private static String fill(List<String> words, String first, String second, String third) {
    return String.join(
        " ", words.get(0), first, words.get(1), second, words.get(2), third, words.get(3));
  }

  @Test
  void rewordsAPatternThatAConstantOfTheFileHolds() {
    String constant = "const UP = /^I go up$/;\nGiven(UP, () => up());\n";
    project.file(JS, REQUIRE + constant).steps("I go up").rename(JS, 3, "/^I climb$/");

    assertThat(project.text(JS)).isEqualTo(REQUIRE + constant.replace("go up", "climb"));
    assertThat(project.text(FEATURE)).isEqualTo(feature("I climb"));
  }
}
