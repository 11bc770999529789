package dev.cukecheck.analyzer;

import static dev.cukecheck.analyzer.TestProject.given;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnalysisSessionTest {
  private static final String IMPORT = "const { Given } = require('@cucumber/cucumber');\n";
  private static final String SCENARIO = "Feature: F\nScenario: S\n";
  private static final Map<String, String> THREE_LANGUAGES =
      Map.of(
          "web/package.json", "{}",
          "web/features/pay.js", IMPORT + given("I pay", "pay"),
          "web/features/ship.js", IMPORT + given("I ship", "ship"),
          "web/features/shop.feature", SCENARIO + "Given I pay\nGiven I ship\n",
          "rb/features/step_definitions/pay.rb", "Given('I pay') { pay }\n",
          "rb/features/shop.feature", SCENARIO + "Given I pay\n",
          "jvm/pom.xml", "<project/>",
          "jvm/src/test/java/shop/Pay.java",
              """
              package shop;
              public class Pay { @io.cucumber.java.en.Given("I pay") public void pay() { go(); } }
              """,
          "jvm/src/test/resources/shop/shop.feature", SCENARIO + "Given I pay\n");

  @TempDir Path root;

  private static List<String> findings(AnalysisSession session) {
    return session.judge().active().stream()
        .map(each -> each.finding().rule() + " " + each.finding().primary().span().place())
        .toList();
  }

  private static List<String> parsedBy(AnalysisSession session, Supplier<?> question) {
    session.parses().takeParsedPaths();
    var _ = question.get();
    return session.parses().takeParsedPaths();
  }

  static List<String> sourcesAndFeatures() {
    return THREE_LANGUAGES.keySet().stream()
        .filter(path -> THREE_LANGUAGES.get(path).contains("I pay"))
        .sorted()
        .toList();
  }

  @ParameterizedTest
  @MethodSource("sourcesAndFeatures")
  void anEditToASuiteInMemoryParsesOnlyThatFileAgain(String path) {
    try (var session = AnalysisSession.inMemory(new Flags())) {
      THREE_LANGUAGES.forEach(session::edit);
      assertThat(parsedBy(session, session::judge)).containsAll(sourcesAndFeatures());
      assertThat(findings(session)).isEmpty();

      session.edit(path, THREE_LANGUAGES.get(path).replace("I pay", "I owe"));

      assertThat(parsedBy(session, session::judge)).containsExactly(path);
      assertThat(findings(session)).anyMatch(found -> found.contains(path));
    }
  }

  @Test
  void editsToFeaturesEvaluateNoSourceAndLeaveEachParsed() {
    try (var session = AnalysisSession.inMemory(new Flags())) {
      THREE_LANGUAGES.forEach(session::edit);
      var before = session.analyze().suite().definitions();

      for (String path : sourcesAndFeatures()) {
        if (path.endsWith(".feature")) {
          session.edit(path, THREE_LANGUAGES.get(path) + "Given I pay\n");
          // A definition is equal only to itself, and each evaluation makes new ones.
          assertThat(session.analyze().suite().definitions()).as(path).isEqualTo(before);
        }
      }

      session.edit("web/features/ship.js", IMPORT);
      assertThat(parsedBy(session, session::judge)).containsExactly("web/features/ship.js");
    }
  }

  @Test
  void theStepsAloneAreJudgedWithoutCallingOtherSuppressionsIdle() {
    try (var session = AnalysisSession.inMemory(new Flags())) {
      session.edit(
          "features/a.js",
          IMPORT
              + "// cukecheck:ignore duplicate-matcher -- known\n"
              + given("I pay", "pay")
              + given("I pay", "owe")
              + "\n"
              + given("I go", "go")
              + given("I go", "leave"));
      session.edit("features/a.feature", SCENARIO + "Given I sing\n");

      assertThat(session.judgeSteps().active())
          .map(each -> each.finding().rule())
          .containsOnly("undefined-step", "unused-definition");
      assertThat(findings(session)).anyMatch(found -> found.startsWith("duplicate-matcher"));
    }
  }

  @Test
  void aBaseRevisionParsesOnlyWhatHasChangedSince() {
    var project = new TestProject(root);
    THREE_LANGUAGES.forEach(project::file);
    project.commit().file("web/features/ship.js", IMPORT + given("I post", "ship"));

    try (AnalysisSession session = project.open()) {
      session.analyze();
      assertThat(
              parsedBy(
                  session,
                  () -> session.judge(TestProject.comparison(TestProject.fromRef("main")))))
          .containsExactly("web/features/ship.js");
    }
  }

  @Test
  void anEditCompilesOnlyThePatternsThatItChanges() {
    String type =
        "require('@cucumber/cucumber').defineParameterType({name: 'coin', regexp: /%s/});";
    try (var session = AnalysisSession.inMemory(new Flags())) {
      session.edit(
          "features/a.js", IMPORT + given("I ship", "ship") + "Given('I pay {coin}', pay);");
      session.edit("features/a.feature", SCENARIO + "Given I ship\nGiven I pay gold");
      session.edit("features/types.js", type.formatted("gold"));
      assertThat(findings(session)).isEmpty();
      var before = session.analyze().analysis().matches().compiled();

      session.edit("features/types.js", type.formatted("silver"));

      var after = session.analyze().analysis().matches().compiled();
      assertThat(after.getFirst().matcher()).isSameAs(before.getFirst().matcher());
      assertThat(findings(session)).contains("undefined-step features/a.feature:4");
    }
  }

  @Test
  void nestedCallsAreFollowedAgainOnlyIfAnEditCouldChangeThem() {
    String steps = "features/step_definitions/a.rb";
    String wrapper =
        """
        Given(/^quietly (.*)$/) { |inner| step inner }
        Given('I pay') { pay }
        Given('I shop') { step 'I ship' }
        """;
    String unused = "unused-definition " + steps + ":2";
    try (var session = AnalysisSession.inMemory(new Flags())) {
      session.edit(steps, wrapper + "Given('I ship') { ship }\n");
      session.edit("features/a.feature", SCENARIO + "Given quietly I shop\n");
      var before = session.analyze().analysis().matches().scopes().getFirst().nestedCalls();
      assertThat(findings(session)).containsExactly(unused);

      session.edit("features/a.feature", SCENARIO + "Given I ship\nGiven quietly I shop\n");
      assertThat(session.analyze().analysis().matches().scopes().getFirst().nestedCalls())
          .isSameAs(before);
      assertThat(findings(session)).containsExactly(unused);

      session.edit("features/a.feature", SCENARIO + "Given I shop\nGiven quietly I pay\n");
      assertThat(findings(session)).isEmpty();

      session.edit(steps, wrapper);
      assertThat(findings(session)).containsExactly("undefined-nested-step " + steps + ":3");
    }
  }

  @Test
  void olderVersionsOfABufferAreForgotten() {
    try (var session = AnalysisSession.inMemory(new Flags())) {
      var parsed = new ArrayList<Integer>();
      for (int version : List.of(1, 1, 2, 1)) {
        session.edit("features/a.feature", SCENARIO + "Given " + version);
        parsed.add(parsedBy(session, session::analyze).size());
      }
      assertThat(parsed).containsExactly(1, 0, 1, 1);
    }
  }

  @Test
  void editsLieOverTheDiskAndNeverReachIt() {
    var project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");
    String saved = project.read("features/a.js");

    try (AnalysisSession session = project.open()) {
      session.edit("features/a.js", IMPORT + given("I owe", "owe"));
      assertThat(findings(session))
          .containsExactly(
              "undefined-step features/a.feature:3", "unused-definition features/a.js:2");

      session.delete("features/a.js");
      session.edit("features/new/b.js", saved);
      assertThat(session.judge().outcome()).isEqualTo(Verdict.Outcome.PASSED);

      session.revert("features/a.js");
      assertThat(findings(session)).anyMatch(found -> found.startsWith("duplicate-matcher"));
    }
    assertThat(project.read("features/a.js")).isEqualTo(saved);
    assertThat(root.resolve("features/new")).doesNotExist();
  }

  @Test
  void theDiskIsReadAgainOnlyOnReload() {
    var project = new TestProject(root).source("a.js", given("I pay", "pay")).feature("a", "I pay");

    try (AnalysisSession session = project.open()) {
      session.analyze();
      project.feature("a", "I pay", "I sing");
      session.edit("features/b.feature", SCENARIO + "Given I dance");
      assertThat(findings(session)).containsExactly("undefined-step features/b.feature:3");

      session.reload();
      assertThat(parsedBy(session, session::judge)).containsExactly("features/a.feature");
      assertThat(findings(session)).hasSize(2);
    }
  }

  @Test
  void aBufferIsTextAlreadyWhateverEncodingItDeclares() {
    String feature = "# encoding: iso-8859-1\n" + SCENARIO + "Given a café\n";
    try (var session = AnalysisSession.inMemory(new Flags())) {
      session.edit("features/a.js", IMPORT + given("a café", "sit"));
      session.edit("features/a.feature", feature);
      assertThat(findings(session)).isEmpty();
      session.edit("features/a.feature", feature.getBytes(ISO_8859_1));
      assertThat(findings(session)).isEmpty();
    }
  }

  @Test
  void anEditMustNameAFileUnderTheRoot() {
    try (AnalysisSession session = new TestProject(root).feature("a", "x").open()) {
      for (String path : List.of("", "features", "../a.js", "/a.js")) {
        assertThatThrownBy(() -> session.edit(path, "")).hasMessageContaining("names no file");
      }
    }
  }

  @Test
  void aConfigurationFileLinkedOutOfTheRootIsNotRead() throws IOException {
    Path outside = Files.writeString(root.resolve("private.json"), "{\"private-key\": 1}");
    var project = new TestProject(root.resolve("suite")).feature("a", "x");
    Files.createSymbolicLink(project.root().resolve(".cukecheck.json"), outside);

    assertThat(project.analyze().err()).contains("out of the root").doesNotContain("private-key");
    assertThat(project.analyze(TestProject.config("../private.json")).err())
        .contains("private-key");
  }
}
