package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.eval.Loaded.CUCUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.suite.Gap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GapsTest {
  private static final String LONG_ARRAY =
      "let a = Array(10000).fill(1); a = a.concat(a, a, a, a, a, a, a, a);";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if (process.env.X) Given('a', f); else Given('a', g)",
        "process.env.X ? Given('a', f) : Given('a', g)",
        "switch (process.env.X) { case '1': Given('a', f); break; default: Given('a', g) }",
        "(() => { if (process.env.X) { Given('a', f); return } Given('a', g) })()",
        "if (process.env.X) require('./other'); else Given('a', g)",
        "onWeb(() => Given('a', f)); onPhone(() => Given('a', g))",
      })
  void undecidedBranchesDoNotConflict(String source) {
    Loaded loaded = Loaded.js(CUCUMBER + source).file("other.js", CUCUMBER + "Given('a', f)");

    assertThat(loaded.places()).hasSize(2);
    assertThat(loaded.hidden()).containsOnly("nothing");
    assertThat(loaded.suite().analyze().faults()).isEmpty();
  }

  @Test
  void aBranchConflictsWithWhatIsAlwaysThere() {
    Loaded loaded = Loaded.js(CUCUMBER + "Given('a', f);\nif (process.env.X) Given('a', g)");

    assertThat(loaded.suite().places("duplicate-matcher")).containsExactly("steps.js:2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "helper(Given, 'a', f)",
        "helper({ register: [Given] })",
        "helper(x ? Given : y)",
        "helper(x ?? Given)",
        "helper((x, Given))",
        "helper(() => { if (x) return Given })",
        "helper(function* () { yield Given })",
        "helper({ get() { return Given } })",
        "new Helper(Given)",
        "helper(Given.bind(null))",
        "unknown.register = Given",
        "helper({ add(pattern) { Given(pattern, f) } })",
      })
  void anEscapedRegistrarHidesAnyDefinition(String source) {
    assertThat(Loaded.js(CUCUMBER + source).hidden()).containsExactly("…");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '§',
      textBlock =
          """
          export function add() { Given('I pay {int} euro(s) now/later', f) } ==> I pay … euro… …
          export default ({ When }) => When(/^I pay (\\d+)$/, f) ==> I pay …
          const step = (p) => Given(p, f); export const add = () => step('a') ==> a
          export class Steps { add() { this.one('a') } one(p) { Given(p, f) } } ==> a
          export const add = (name) => Given(`I open ${name}`, f) ==> I open …
          export const add = () => Given(/a|b/, f) ==> …
          export const add = () => Given(/^(?:I )?set (.+) to (on)$/, f) ==> …set … to on
          export const add = () => Given(/pay/, f) ==> …pay…
          export const add = () => Given(/^pay$/i, f) ==> …
          """)
  void aRegistrationThatIsNeverReachedHidesItsOwnSteps(String source, String hidden) {
    Loaded loaded = Loaded.js(CUCUMBER + source);

    assertThat(loaded.places()).isEmpty();
    assertThat(loaded.hidden()).containsExactly(hidden);
  }

  @Test
  void aWrapperThatNothingUsesHidesNothing() {
    assertThat(Loaded.js(CUCUMBER + "export const step = (p, f) => Given(p, f)").hidden())
        .isEmpty();
  }

  @Test
  void theSettingsNameFurtherRegistrars() {
    Loaded loaded =
        Loaded.js(
            CUCUMBER
                + """
                import { step, bdd } from 'acme';
                step('a', f);
                bdd.step('b', f);
                { const step = (p, f) => Given('I ' + p, f); step('c', f) }
                { const step = (p, f) => bdd.add(p, f); step('d', f) }
                """);
    loaded.suite().settings(settings -> settings.registrations(List.of("step")));

    assertThat(loaded.patterns()).containsExactly("a", "b", "I c", "d");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) {}",
        "const r = () => r(); r()",
        "const r = (n) => n ? r(n.next) : 0; r(list)",
        "class A { a = new A() } new A()"
      })
  void endlessCodeThatRegistersNothingCostsNothing(String source) {
    assertThat(Loaded.js(CUCUMBER + source + ";\nGiven('a', f)").patterns()).containsExactly("a");
  }

  @Test
  void costlyHelpersBesideRegistrationsCostNoDefinition() {
    Loaded loaded =
        Loaded.js(
            CUCUMBER
                + """
        const names = ['a'];
        const spin = () => { for (let i = 0; i < 1e9; i++); names.push('b'); };
        (() => { later(() => spin()); Given('first', f); Given(names.join(), f); })();
        """);

    assertThat(loaded.patterns()).containsExactly("first", "…");
  }

  @Test
  void endlessCodeThatMayRegisterIsAGap() {
    assertThat(Loaded.js(CUCUMBER + "const r = () => { r(); Given('a', f) }; r()").glue().gaps())
        .extracting(Gap::kind)
        .containsExactly(Gap.Kind.LIMIT);
  }

  @ParameterizedTest
  @CsvSource({"'./plain', 0", "'./other', 1", "name, 1"})
  void costlyCodeIsAGapOnlyIfItMayRequireSteps(String module, int gaps) {
    String specifier = module.startsWith(".") ? "'" + module + "'" : module;
    Loaded loaded =
        Loaded.js(CUCUMBER + "Given('a', f); { while (true) {} require(" + specifier + ") }")
            .file("plain.js", "")
            .file("other.js", "Given('b', f)");

    assertThat(loaded.hidden()).hasSize(gaps);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.flatMap(() => a).join()", "a.fill(a).flat().join()"})
  void flatteningThatWouldFillTheMemoryIsAGap(String pattern) {
    assertThat(Loaded.js(CUCUMBER + LONG_ARRAY + "Given(" + pattern + ", f)").glue().gaps())
        .extracting(Gap::kind)
        .containsExactly(Gap.Kind.LIMIT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"`${a}`", "'' + a", "/a*b/.test('a'.repeat(3000))"})
  void workInsideOneExpressionCountsTowardsTheBudget(String costly) {
    String loop = "for (let i = 0; i < 100; i++) { " + costly + "; Given('a' + i, f) }";

    assertThat(Loaded.js(CUCUMBER + LONG_ARRAY + loop).glue().gaps())
        .extracting(Gap::kind)
        .contains(Gap.Kind.LIMIT);
  }

  @Test
  void aJoinPastTheLongestTextIsUnknown() {
    assertThat(Loaded.js(CUCUMBER + LONG_ARRAY + "Given(a.join('-'.repeat(1e6)), f)").patterns())
        .containsExactly("…");
  }

  @Test
  void aSyntaxErrorInAHandlerCostsNoDefinition() {
    Loaded loaded = Loaded.js(CUCUMBER + "Given('a', () => { x = = 1; });\nGiven('b', f);");

    assertThat(loaded.places()).containsExactly("steps.js:2", "steps.js:3");
    assertThat(loaded.hidden()).containsExactly("nothing");
  }

  @Test
  void aSyntaxErrorAroundRegistrationsHidesAnyDefinition() {
    assertThat(Loaded.js(CUCUMBER + "Given('a', () => {\nGiven('b', f);").hidden()).contains("…");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ==> ",
      quoteCharacter = '§',
      textBlock =
          """
          steps.ts ==> export type * from './types';
          steps.ts ==> interface Box<in out T> { a: T }
          steps.ts ==> class A { accessor a = 1; static { } #b = 1; c = #b in this }
          steps.ts ==> async function g<const T>() { await using a = b; using c = d; }
          steps.ts ==> const m = await load<typeof import('m')>();
          steps.ts ==> let a: import('m').Page[];
          steps.ts ==> import type m = require('m');
          steps.ts ==> import m from 'm' assert { type: 'json' };
          steps.js ==> import m from 'm' assert { type: 'json' };
          steps.js ==> const n: number = 1;
          steps.js ==> const e = <a b={1} />;
          steps.tsx ==> const e = <a b={1 as number}>x & y</a>;
          """)
  void validModernSyntaxCostsNothing(String path, String source) {
    assertThat(new Loaded().file(path, CUCUMBER + source + "\nGiven('a', f);").patterns())
        .containsExactly("a");
  }
}
