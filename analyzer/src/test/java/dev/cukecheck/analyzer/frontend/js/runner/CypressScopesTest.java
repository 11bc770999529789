package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.suite.SharedList;
import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CypressScopesTest {
  private static final String CONFIG =
      """
      import { defineConfig } from 'cypress';
      export default defineConfig({e2e: {specPattern: ['**/*.feature', '**/*.cy.js']}});
      """;
  private static final String RC = ".cypress-cucumber-preprocessorrc";

  private final Layout badeball = new Layout(Layout.BADEBALL).file("cypress.config.ts", CONFIG);
  private final Layout legacy = new Layout(Layout.LEGACY).file("cypress.json", "{}");

  @Test
  void byDefaultAFeatureLoadsItsNamesakesAndTheSharedFolder() {
    badeball.features("e/a.feature", "e/[b].feature");
    badeball.steps("e/a.js", "e/[b]/x/s.ts", "cypress/support/step_definitions/s.js", "e/c.js");
    assertThat(badeball.scopes())
        .containsExactly(
            "<- e/c.js",
            "e/[b].feature <- cypress/support/step_definitions/s.js e/[b]/x/s.ts",
            "e/a.feature <- cypress/support/step_definitions/s.js e/a.js");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          package.json | {"cypress-cucumber-preprocessor": {"stepDefinitions": "s/[filepath].js"}}
          .cypress-cucumber-preprocessorrc | {\t"stepDefinitions": ["s/[filepath].js"]}
          .cypress-cucumber-preprocessorrc | stepDefinitions: s/[filepath].js
          .cypress-cucumber-preprocessorrc.json | {"e2e": {"stepDefinitions": "s/[filepath].js"}}
          .config/cypress-cucumber-preprocessorrc.yml | stepDefinitions: s/[filepath].js
          cypress-cucumber-preprocessor.config.mjs | export default {stepDefinitions: 's/[filepath].js'}
          cypress.env.json | {"stepDefinitions": "s/[filepath].js"}
          """)
  void everyPlaceOfTheOptionsCounts(String file, String content) {
    badeball.file(file, content).features("e/a.feature", "e/x/b.feature");
    assertThat(badeball.steps("s/a.js", "s/x/b.js").scopes())
        .containsExactly("e/a.feature <- s/a.js", "e/x/b.feature <- s/x/b.js");
  }

  @Test
  void filepathStartsAtTheFolderThatHoldsAllSpecs() {
    badeball.file(RC, "stepDefinitions: s/[filepath].js").file("e/plain.cy.js", "");
    badeball.features("e/bdd/a.feature").steps("s/a.js", "s/bdd/a.js");
    assertThat(badeball.scopes()).containsExactly("<- s/a.js", "e/bdd/a.feature <- s/bdd/a.js");
  }

  @Test
  void inVersionElevenFilepathStartsAtTheProject() {
    badeball.json("package.json", "{'dependencies': {'" + Layout.BADEBALL + "': '^11.5.1'}}");
    badeball.file(RC, "stepDefinitions: s/[filepath].js").features("e/a.feature");
    assertThat(badeball.steps("s/e/a.js").scopes()).containsExactly("e/a.feature <- s/e/a.js");
  }

  @Test
  void filepartTakesEveryFolderOnTheWay() {
    badeball
        .file(RC, "stepDefinitions: e/[filepart]/s.js")
        .features("e/a.feature", "e/x/b.feature");
    assertThat(badeball.steps("e/s.js", "e/x/s.js", "e/x/b/s.js").scopes())
        .containsExactly("e/a.feature <- e/s.js", "e/x/b.feature <- e/s.js e/x/b/s.js e/x/s.js");
  }

  @Test
  void importsJoinTheScopeOfTheirImporterOnly() {
    badeball.features("e/a.feature", "e/b.feature").steps("e/shared.js", "e/b.js");
    assertThat(badeball.file("e/a.js", "import './shared';").scopes())
        .containsExactly("e/a.feature <- e/shared.js", "e/b.feature <- e/b.js");
  }

  @Test
  void fileThatNoFeatureLoadsIsUnusedAndNothingElse() {
    badeball.using("e/a.feature", "a red").defining("e/old.js", "a {hue}");
    badeball.file(
        "e/a.js",
        """
        import { Given, defineParameterType } from '@badeball/cypress-cucumber-preprocessor';
        defineParameterType({name: 'hue', regexp: /red/});
        Given('a {hue}', () => {});
        """);
    assertThat(badeball.suite.analyze().faults()).hasSize(1);
    assertThat(badeball.suite.places("unused-definition")).containsExactly("e/old.js:2");
  }

  @Test
  void configurationPassedToAnUnknownPresetIsStillRead() {
    badeball.file(
        "cypress.config.ts",
        "export default require('preset').make({e2e: {specPattern: 'e/*.feature'}});");
    assertThat(badeball.features("e/a.feature", "b.feature").steps("e/a.js").scopes())
        .containsExactly("e/a.feature <- e/a.js");
  }

  @Test
  void legacyIsGlobalByDefault() {
    legacy.features("cypress/integration/a.feature", "cypress/integration/b.feature");
    assertThat(legacy.steps("cypress/support/step_definitions/x/s.ts").scopes())
        .containsExactly(
            "cypress/integration/a.feature cypress/integration/b.feature"
                + " <- cypress/support/step_definitions/x/s.ts");
  }

  @Test
  void legacyNonGlobalLoadsTheNamesakeFolderAndCommon() {
    legacy
        .json("cypress.json", "{'integrationFolder': 'i'}")
        .features("i/a.feature", "i/b.feature");
    legacy.json(RC, "{'nonGlobalStepDefinitions': true, 'step_definitions': 'i'}");
    assertThat(legacy.steps("i/a/s.js", "i/common/s.js").scopes())
        .containsExactly("i/a.feature <- i/a/s.js i/common/s.js", "i/b.feature <- i/common/s.js");
  }

  @Test
  void legacyBaseFolderMovesBoth() {
    legacy.features("cypress/integration/a.feature").steps("s/a/s.js", "s/all/s.js", "s/b/s.js");
    legacy.json(
        RC,
        "{'nonGlobalStepDefinitions': true, 'nonGlobalStepBaseDir': 's', 'commonPath': 'all/'}");
    assertThat(legacy.scopes())
        .containsExactly("<- s/b/s.js", "cypress/integration/a.feature <- s/a/s.js s/all/s.js");
  }

  @Test
  void withoutConfigurationRepeatedPatternsShowTheUsualLayout() {
    Layout bare = new Layout(Layout.BADEBALL).features("a.feature", "b.feature");
    bare.steps("a.js", "b/s.js", "common.js");
    assertThat(bare.scopes()).containsExactly("a.feature b.feature <- a.js b/s.js common.js");
    bare.defining("a.js", "a step").defining("b/s.js", "a step");
    assertThat(bare.scopes())
        .containsExactly("a.feature <- a.js common.js", "b.feature <- b/s.js common.js");
  }

  @Test
  void aStepThatTheSupportFileRunsIsUsed() {
    badeball.features("e/a.feature", "e/b.feature").defining("e/a.js", "I log in");
    badeball.file("cypress/support/e2e.js", "import 'acme-plugin'; import './commands';");
    badeball.file(
        "cypress/support/commands.js",
        """
    import { Step } from '@badeball/cypress-cucumber-preprocessor';
    Cypress.Commands.add('login', function () { Step(this, 'I log in'); });
    """);
    assertThat(badeball.suite.analyze().faults())
        .map(fault -> fault.finding().rule())
        .containsExactly("undefined-step", "undefined-step");
  }

  @Test
  void thePreprocessorsOptionsAreNoSecondCypressConfiguration() {
    badeball.file("cypress.config.ts", "export default {e2e: {specPattern: 'e/*.feature'}};");
    badeball.file(
        "cypress-cucumber-preprocessor.config.js", "module.exports = {stepDefinitions: 's/*.js'};");
    assertThat(badeball.features("e/a.feature", "drafts/b.feature").steps("s/a.js").scopes())
        .containsExactly("e/a.feature <- s/a.js");
  }

  @Test
  void optionsAboveThePackageCountBeforeVersion20Only() {
    var shop =
        new Layout(Layout.BADEBALL)
            .features("shop/e2e/a.feature")
            .steps("shop/e2e/a.js", "shop/glue/b.js");
    shop.json(
        "package.json", "{'cypress-cucumber-preprocessor': {'stepDefinitions': 'glue/*.js'}}");
    shop.file("shop/cypress.config.js", "module.exports = {e2e: {specPattern: 'e2e/*.feature'}}");
    String manifest = "{'devDependencies': {'" + Layout.BADEBALL + "': '%d'}}";

    assertThat(shop.json("shop/package.json", manifest.formatted(19)).scopes())
        .contains("shop/e2e/a.feature <- shop/glue/b.js");
    assertThat(shop.json("shop/package.json", manifest.formatted(22)).scopes())
        .contains("shop/e2e/a.feature <- shop/e2e/a.js");
  }

  @Test
  void aFilepathThatLostItsOnlyFolderIsNamedAsTheCause() {
    var shop = new Layout(Layout.BADEBALL).features("e2e/cart/a.feature").steps("glue/cart/a.js");
    shop.json(
        "package.json",
        "{'cypress-cucumber-preprocessor': {'stepDefinitions': 'glue/[filepath].js'}}");
    shop.file("cypress.config.js", "module.exports = {e2e: {specPattern: '**/*.feature'}}");
    assertThat(shop.read().errors()).singleElement().asString().contains("starts at `e2e/cart`");

    assertThat(shop.features("e2e/bank/b.feature").read().errors()).isEmpty();
  }

  @Test
  void sharedDefinitionsAreHeldOnceHoweverManyFeaturesLoadThem() {
    var shop = new Layout(Layout.BADEBALL);
    shop.file("cypress.config.js", "module.exports = {e2e: {specPattern: 'e2e/*.feature'}}");
    var shared = new StringBuilder("import { Given } from '" + Layout.BADEBALL + "';\n");
    for (int i = 0; i < 40; i++) {
      shared.append("Given('shared %d', () => { cy.visit('/%d'); });\n".formatted(i, i));
      shop.features("e2e/f" + i + ".feature").steps("e2e/f" + i + ".js");
    }
    var scopes =
        shop.file("cypress/support/step_definitions/all.js", shared.toString()).read().scopes();

    var parts = new HashSet<SharedList.Part<?>>();
    scopes.forEach(scope -> parts.addAll(SharedList.of(scope.glue().definitions()).parts()));
    assertThat(scopes).hasSize(40).allMatch(scope -> scope.glue().definitions().size() == 41);
    assertThat(parts.stream().mapToInt(part -> part.items().size()).sum()).isEqualTo(80);
  }

  @Test
  void theWorkForAScopeDoesNotGrowWithTheSharedStepFiles() {
    var shop = new Layout(Layout.BADEBALL);
    shop.file("cypress.config.js", "module.exports = {e2e: {specPattern: 'e2e/*.feature'}}");
    for (int i = 0; i < 40; i++) {
      shop.features("e2e/f" + i + ".feature")
          .steps("e2e/f" + i + ".js")
          .steps("cypress/support/step_definitions/s" + i + ".js");
    }

    // Every stage works on a part once, so the parts of a scope are its cost.
    assertThat(shop.read().scopes())
        .hasSize(40)
        .allSatisfy(
            scope ->
                assertThat(SharedList.of(scope.glue().definitions()).parts())
                    .extracting(part -> part.items().size())
                    .containsExactly(1, 40));
  }

  @Test
  void aStepFileThatOwnAndSharedFilesImportIsLoadedOnce() {
    var shop = new Layout(Layout.BADEBALL);
    shop.file("cypress.config.js", "module.exports = {e2e: {specPattern: 'e2e/*.feature'}}")
        .features("e2e/a.feature")
        .steps("lib/common.js")
        .file("e2e/a.js", "import '../lib/common.js';")
        .file("cypress/support/step_definitions/all.js", "import '../../../lib/common.js';");

    assertThat(shop.read().scopes().getFirst().glue().definitions()).hasSize(1);
  }

  @Test
  void aPackageWithoutFeaturesHasNoStepPathOutsideTheRoot() {
    var web = new Layout(Layout.BADEBALL).file("web/cypress.config.ts", CONFIG);
    web.json("web/package.json", "{}").steps("web/cypress/support/step_definitions/s.js");
    assertThat(web.suite.gaps()).singleElement().asString().contains("finds no features");
    web.features("web/a.feature").file("web/" + RC, "stepDefinitions: ['/[filepath]/*.js']");
    assertThat(web.suite.gaps()).anyMatch(gap -> gap.contains("outside"));
  }
}
