package dev.cukecheck.analyzer.frontend.js.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.rules.Fault;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepLibrariesTest {
  private static final String COMPILED =
"""
const cucumber_1 = require("@cucumber/cucumber");
(0, cucumber_1.Given)('a pot', function () {});
(0, cucumber_1.Given)('a spare pot', function () {});
""";

  private static final String MANIFEST =
      "{\"main\": \"dist/index.js\", \"peerDependencies\": {\"@cucumber/cucumber\": \"*\"}}";

  private final TestSuite suite =
      new TestSuite()
          .steps("a pot", "a lid", "a jug")
          .file("steps.js", Loaded.CUCUMBER + "import 'pottery';\nGiven('a lid', () => {});");

  @Test
  void anInstalledLibraryDefinesStepsAndIsNotReported() {
    install("node_modules/pottery", "require('./pots');");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.patterns()).containsExactlyInAnyOrder("a pot", "a spare pot", "a lid");
    assertThat(suite.places("undefined-step")).hasSize(1);
    assertThat(suite.places("unused-definition")).isEmpty();
  }

  @Test
  void aLibraryMayGatherOthers() {
    install("node_modules/pottery/node_modules/pot-steps", "require('./pots');");
    suite
        .file("node_modules/pottery/package.json", "{\"dependencies\": {\"pot-steps\": \"1\"}}")
        .file("node_modules/pottery/index.js", "require('pot-steps');");
    assertThat(suite.patterns()).contains("a pot");
  }

  @Test
  void aPackageIsEvaluatedOnlyAsFarAsItLeadsToSteps() {
    install("node_modules/pottery", "require(process.env.PLUGIN);");
    suite.file(
        "steps.js",
        Loaded.CUCUMBER + "import { fire } from 'pottery';\nGiven('a lid', () => fire());");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.patterns()).containsExactly("a lid");
  }

  @Test
  void stepsThatASuiteDoesNotSwitchOnMakeNoGap() {
    install(
        "node_modules/pottery",
"""
const { Given } = require('@cucumber/cucumber');
exports.pots = () => Given('a pot', () => {});
exports.jugs = () => Given('a jug', () => {});
""");
    suite.file(
        "steps.js", Loaded.CUCUMBER + "require('pottery').pots();\nGiven('a lid', () => {});");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void aMissingLibraryIsOneGapThatNamesIt() {
    suite.file("more.js", Loaded.CUCUMBER + "import 'pottery/jugs';\nGiven('a cup', () => {});");
    assertThat(suite.gaps()).singleElement().asString().contains("`pottery`", "is not installed");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void aConfigurationMayResolveALibrary() {
    suite
        .file("steps.js", Loaded.CUCUMBER + "Given('a lid', () => {});")
        .file(
            "cucumber.js",
            "module.exports = { default: { paths: ['**/*.feature'], require: ['steps.js', require.resolve('pottery')] } };");
    assertThat(suite.gaps()).singleElement().asString().contains("pottery");
    install("node_modules/pottery", "require('./pots');");
    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  @Test
  void aLibraryIsNotToldToDeleteWhatItPublishes() {
    suite
        .file("package.json", MANIFEST)
        .file("src/index.js", "require('./pots');")
        .file("src/pots.js", COMPILED)
        .file("steps.js", Loaded.CUCUMBER + "import './src';\nGiven('a cup', () => {});");
    assertThat(deletable()).containsExactly("steps.js");
    suite.file("package.json", MANIFEST.replace("{\"main", "{\"private\": true, \"main"));
    assertThat(deletable()).containsExactlyInAnyOrder("steps.js", "src/pots.js");
  }

  private List<String> deletable() {
    return suite.analyze().faults().stream()
        .map(Fault::finding)
        .filter(finding -> String.valueOf(finding.help()).startsWith("Delete it"))
        .map(finding -> finding.primary().span().path())
        .toList();
  }

  private void install(String folder, String index) {
    suite
        .file(folder + "/package.json", MANIFEST)
        .file(folder + "/dist/index.js", index)
        .file(folder + "/dist/pots.js", COMPILED);
  }
}
