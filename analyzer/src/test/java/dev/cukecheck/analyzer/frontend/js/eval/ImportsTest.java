package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.eval.Loaded.CUCUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "import { Given as G } from '@cucumber/cucumber'; G('a', () => {})",
        "import * as c from 'cucumber'; c.Given('a', () => {})",
        "import c = require('@cucumber/cucumber'); c.defineStep('a', () => {})",
        "import * as c from 'cucumber'; import G = c.Given; G('a', () => {})",
        "const { When: W } = require('@cucumber/cucumber'); W('a', () => {})",
        "require('@cucumber/cucumber')['Then']('a', () => {})",
        "const { Given: G } = await import('@cucumber/cucumber'); G('a', () => {})",
        "import('@cucumber/cucumber').then((c) => c.Given('a', () => {}))",
        "import { createRequire } from 'module'; createRequire('')('cucumber').Given('a', () => {})",
        "let c; try { c = require('@cucumber/cucumber') } catch { c = require('cucumber') } c.Given('a', () => {})",
        "const c_1 = require('@cucumber/cucumber'); (0, c_1.Given)('a', () => {})",
        "Given('a', () => {})",
        "declare const Given: any; Given('a', () => {})",
        "import type { Given } from './types'; Given('a', () => {})",
        "import { type Given } from 'other'; Given('a', () => {})",
        "global.step = require('cucumber').Given; step('a', () => {})",
        CUCUMBER + "Given /* why */ ('a', () => {})",
        CUCUMBER + "(Given)('a' as string, () => {})",
        CUCUMBER + "Given!(<string>'a', () => {})",
        CUCUMBER + "Given<World>('a' satisfies string, () => {})",
        CUCUMBER + "(Given as typeof Given)('a', () => {})",
        CUCUMBER + "const G = Given<World>; G?.('a', () => {})",
        CUCUMBER + "Given.call(null, 'a', () => {})",
        CUCUMBER + "Given.apply(null, ['a', () => {}])",
        CUCUMBER + "Given.bind(null, 'a')(() => {})",
        "import * as c from 'cucumber'; c[process.env.KEYWORD]('a', () => {})",
      })
  void findsTheRegistrar(String source) {
    assertThat(Loaded.ts(source).patterns()).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export { Given } from '@cucumber/cucumber'",
        "export * from '@cucumber/cucumber'",
        "export { When as Given } from '@cucumber/cucumber'",
        "import { Given } from '@cucumber/cucumber'; export { Given }",
        "import * as c from '@cucumber/cucumber'; export const { Given } = c",
        "export * from './inner'; export * from './barrel'",
        "const { Given } = require('cucumber'); module.exports = { Given }",
        "module.exports = require('./inner')",
        "module.exports = { ...require('./inner'), other: 1 }",
        "Object.assign(module.exports, require('./inner'))",
        "module.exports.Given = require('./inner').Given",
        "exports['Given'] = require('./inner').Given",
        "let api = { Given: require('cucumber').Given }; module.exports = api",
        "module.exports = (() => require('cucumber'))()",
        "module.exports = new (class { Given = require('cucumber').Given })()",
        "if (process.env.X) module.exports = require('cucumber')",
        "const c = require('cucumber'); exports.Given = (...all) => c['Given'](...all)",
        "const c = require('cucumber'); Object.defineProperty(exports, 'Given', { get() { return c.Given } })",
        "var __exportStar = unknown; __exportStar(require('./inner'), exports)",
        "function never() { module.exports = {} } exports.Given = require('cucumber').Given",
      })
  void followsBarrels(String barrel) {
    Loaded loaded =
        Loaded.js("import { Given as G } from './barrel'; G('a', () => {})")
            .file("barrel.js", barrel)
            .file("inner.js", "export { Given } from '@cucumber/cucumber'");

    assertThat(loaded.patterns()).containsExactly("a");
  }

  @Test
  void followsDefaultAndNamespaceExportsOfTheProject() {
    Loaded loaded =
        Loaded.ts(
                "import api, { c } from './a'; import b = require('./b'); api.Given('a', f); c.When('b', f); b('c', f)")
            .file("a.ts", CUCUMBER + "export default { Given }; export * as c from 'cucumber'")
            .file("b.ts", CUCUMBER + "export = Then");

    assertThat(loaded.patterns()).containsExactly("a", "b", "c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "function run(Given) { Given('a', () => {}) } run(() => {})",
        "{ const Given = () => {}; Given('a', () => {}) }",
        "for (const Given of [() => {}]) Given('a', () => {})",
        "try {} catch (Given) { report(Given) }",
        "test('x', ({ Given }) => { use(Given) })",
        "(function () { Given('a', () => {}); function Given() {} })()",
        "use(Given.name, typeof Given, Given !== undefined, new Given())",
        "fetch('x').then('a', () => {})",
        "app.get(/^a$/, () => {}); it('a', () => {})",
        "if (false) Given('a', () => {})",
      })
  void leavesOtherThingsAlone(String source) {
    assertThat(Loaded.js(CUCUMBER + source).patterns()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import cucumber from '@cucumber/cucumber'; cucumber.Given('a {int}', () => {})",
        "import { Given } from 'cypress-cucumber-preprocessor'; Given('a {int}', () => {})",
        "import { Given } from '@amiceli/vitest-cucumber'; Given('a {int}', () => {})",
        "import { step } from 'acme'; step('a {int}', () => {})",
        "import 'cucumber'; Soit(/^a (\\d+)$/, () => {})",
      })
  void anUnresolvedRegistrarHidesOnlyItsOwnSteps(String source) {
    Loaded loaded = Loaded.js(source);

    assertThat(loaded.places()).isEmpty();
    assertThat(loaded.hidden()).containsExactly("a …");
  }

  @Test
  void loadsEachModuleOnceEvenInACycle() {
    Loaded loaded =
        Loaded.js(CUCUMBER + "import './a'; import './b'; Given('last', f)")
            .file("a.js", CUCUMBER + "import './b'; export { x } from './b'; Given('a', f)")
            .file(
                "b.js", CUCUMBER + "import { x } from './a'; export { x }; use(x); Given('b', f)");

    assertThat(loaded.patterns()).containsExactly("b", "a", "last");
  }

  @Test
  void typeScriptDropsAnImportOfTypesAlone() {
    Loaded loaded =
        Loaded.ts(CUCUMBER + "import { Page } from './page'; Given('a', (page: Page) => {})")
            .file("page.ts", CUCUMBER + "export class Page {} Given('b', f)");

    assertThat(loaded.patterns()).containsExactly("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import '@acme/shared'",
        "require('require-dir')('./all')",
        "import.meta.glob('./*.js', { eager: true })",
        "require('../outside/all')",
        "import { helper } from 'cypress-cucumber-steps'",
        "import { registerSteps } from '@acme/shared'; registerSteps()",
        "import { http } from '@acme/kit'; http.install()",
        "require('acme-cucumber')()",
        "glob.sync('*.js').forEach((file) => require(file))"
      })
  void unreadCodeThatMayRegisterHidesAnyDefinition(String source) {
    assertThat(Loaded.js(CUCUMBER + source).hidden()).containsExactly("…");
  }

  @ParameterizedTest
  @CsvSource({
    "import 'acme/steps', 1",
    "module.exports = require('acme/gherkin-steps'), 1",
    "import Wizard from 'acme/steps', 0"
  })
  void aStepLibraryNeedNotDeclareItsRunner(String source, int gaps) {
    Loaded loaded =
        Loaded.js(CUCUMBER + source)
            .file(
                "package-lock.json",
                "{\n  \"packages\": {\n    \"node_modules/acme\": {\n      \"version\": \"1.0.0\"\n    }\n  }\n}");

    assertThat(loaded.hidden()).hasSize(gaps);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import 'dotenv/config'",
        "import 'cypress-xpath'",
        "import '@serenity-js/cucumber'",
        "require('source-map-support').install()",
        "require('@happy-dom/global-registrator').GlobalRegistrator.register()",
        "require('chart').register(Axis)",
        "import './missing.css'",
        "import { page } from '../outside'; page.open()"
      })
  void otherUnreadCodeHidesNothing(String source) {
    assertThat(Loaded.js(CUCUMBER + source).hidden()).isEmpty();
  }

  @Test
  void anInstalledPackageThatKnowsNoRunnerHidesNothing() {
    Loaded loaded = Loaded.js(CUCUMBER + "import '@acme/log/all'");
    String manifest = "node_modules/@acme/log/package.json";

    assertThat(loaded.file(manifest, "{}").hidden()).isEmpty();
    assertThat(loaded.file(manifest, "{\"peerDependencies\": {\"cucumber\": \"*\"}}").hidden())
        .containsExactly("…");
  }

  @Test
  void followsAHandWrittenFolderLoader() {
    Loaded loaded =
        Loaded.js(
                """
            const fs = require('fs');
            const load = (at) => fs.statSync(at).isDirectory()
              ? fs.readdirSync(at).forEach((name) => load(`${at}/${name}`))
              : require(at);
            load(__dirname + '/all');
            """)
            .file("all/a.js", "Given('a', f)")
            .file("all/more/b.js", "Given('b', f)");

    assertThat(loaded.patterns()).containsExactly("a", "b");
  }

  @Test
  void namingAPackagesFilesResolvesIt() {
    Loaded loaded =
        Loaded.js("require('acme-steps')")
            .file("node_modules/acme-steps/package.json", "{\"main\": \"steps.js\"}")
            .file("node_modules/acme-steps/steps.js", "require('cucumber').Given('b', f)");
    loaded
        .suite()
        .settings(
            settings -> settings.definitions(List.of("steps.js", "node_modules/acme-steps/*.js")));

    assertThat(loaded.patterns()).containsExactly("b");
    assertThat(loaded.suite().places("unused-definition")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import { m7 } from './app'; Given(m7, f)",
        "const { m7 } = require('./app'); Given(m7, f)",
        "var app = require('./app'); Given(app.m7, f)",
        "const { m7: text = 'no' } = require('./app'); Given(text, f)"
      })
  void aLargeApplicationIsReadOnlyAsFarAsPatternsNeedIt(String source) {
    var index = new StringBuilder();
    Loaded loaded = Loaded.js(CUCUMBER + source);
    for (int n = 0; n < 120; n++) {
      index.append("export { m%d } from './app/m%d';\n".formatted(n, n));
      loaded.file("app/m" + n + ".js", n == 7 ? "export const m7 = 'seven'" : "not ) valid");
    }

    assertThat(loaded.file("app.js", index.toString()).patterns()).containsExactly("seven");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import { Given as G } from '../outside'; G('a {int}', () => {})",
        "import { Given } from '@fixtures'; class Page { @Given('a {int}') go(n) {} }"
      })
  void aRegistrarFromAnUnreadProjectModuleDefinesItsStepsAndIsAGap(String source) {
    Loaded loaded = Loaded.ts(source);

    assertThat(loaded.places()).containsExactly("steps.ts:1");
    assertThat(loaded.hidden()).containsExactly("a …");
    assertThat(loaded.suite().places("undefined-step")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '§',
      textBlock =
"""
package-lock.json ==> {~  "packages": {~    "node_modules/@acme/log": {~      "peerDependencies": {~        "PEER": "*"~      }~    },~    "node_modules/cucumber": {}~  }~}
pnpm-lock.yaml ==> packages:~~  '@acme/log@1.0.0':~    peerDependencies:~      PEER: '*'~~  cucumber@1.0.0: {}
yarn.lock ==> __metadata:~  version: 8~~"@acme/log@npm:1.0.0":~  peerDependencies:~    PEER: "*"~~"cucumber@npm:1.0.0":
""")
  void aLockFileTellsWhetherAPackageKnowsARunner(String path, String lines) {
    Loaded loaded = Loaded.js(CUCUMBER + "import '@acme/log/all'");
    String lock = lines.replace("~", "\r\n");

    assertThat(loaded.file(path, lock.replace("PEER", "pino")).hidden()).isEmpty();
    assertThat(loaded.file(path, lock.replace("PEER", "cucumber")).hidden()).containsExactly("…");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ '@lib': path.resolve(__dirname, 'src', 'lib'), other: './x' }",
        "[{ find: '@lib', replacement: fileURLToPath(new URL('./src/lib', import.meta.url)) }]"
      })
  void aBundlersAliasLeadsToItsFile(String table) {
    assertThat(
            Loaded.js("import '@lib/pots';")
                .file("package.json", "{}")
                .file("vite.config.js", "export default { resolve: { alias: " + table + " } };")
                .file("src/lib/pots.js", Loaded.CUCUMBER + "Given('a', () => {});")
                .patterns())
        .containsExactly("a");
  }
}
