package dev.cukecheck.analyzer.frontend.js.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxGapsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "step(PATTERN, handler",
        "  steps.step('a', handler",
        "Given('a', () => {",
        "wrapper('a', () => {"
      })
  void aRegistrationThatAnErrorSwallowsLeavesNoStepUndefined(String broken) {
    Loaded loaded = Loaded.js("step('b', () => {});\nfunction ( {\n" + broken + "\n");
    loaded.suite().settings(settings -> settings.registrations(List.of("step")));

    assertThat(loaded.hidden()).contains("…");
    assertThat(loaded.suite().analyze().faults())
        .noneMatch(fault -> fault.finding().rule().equals("undefined-step"));
  }

  @Test
  void anErrorAwayFromRegistrationsHidesNothing() {
    Loaded loaded = Loaded.js("step('b', () => {});\nconst size = (1 + ;\n");
    loaded.suite().settings(settings -> settings.registrations(List.of("step")));

    assertThat(loaded.hidden()).containsExactly("nothing");
    assertThat(loaded.suite().analyze().faults())
        .anyMatch(fault -> fault.finding().rule().equals("undefined-step"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"export const later: void => number = () => 1;", "const { a = } = 1;"})
  void aHelperThatHasNoPartInStepsMakesNoGap(String helper) {
    assertThat(
            Loaded.js(Loaded.CUCUMBER + "import './helper';\nGiven('a', () => {});")
                .file("helper.js", helper)
                .patterns())
        .containsExactly("a");
  }

  @Test
  void validCodeThatTheGrammarsMisreadMakesNoGap() {
    assertThat(
            Loaded.js(
                    Loaded.CUCUMBER
                        + "const pots: { [name: string]: number, ... } = {};\nGiven('a', () => {});")
                .patterns())
        .containsExactly("a");
    assertThat(
            Loaded.ts(
                    Loaded.CUCUMBER
                        + "export {\n  press,\n  type,\n} from 'keys';\nGiven('a', () => {});")
                .patterns())
        .containsExactly("a");
  }

  @Test
  void aComparisonWithANegativeNumberStartsNoTypeArguments() {
    String steps =
        Loaded.CUCUMBER + "Given('t < -3', () => { check(t.a > -9 && t.a < -3, `${t.a}`) });";
    assertThat(Loaded.ts(steps).patterns()).containsExactly("t < -3");
    assertThat(Loaded.ts(steps).suite().gaps()).isEmpty();
    assertThat(Loaded.ts(steps.replace("-3, `", "-, `")).suite().gaps()).hasSize(1);
  }
}
