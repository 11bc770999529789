package dev.cukecheck.analyzer.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlobTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      textBlock =
          """
          steps/*.ts steps/a.ts true true
          steps/*.ts steps/deep/a.ts true false
          a?b a/b true false
          ?.js 𝒳.js true true
          **/*.ts a.ts true true
          a/**/b.ts a/b.ts true true
          a/**/b.ts a/x/y/b.ts true true
          a/**/b.ts a/xb.ts false false
          a/** a/x/y true true
          a/**.js a/x/y.js true false
          ./a/*.js a/b.js true true
          *.TS a.ts false false
          *.{js,ts} a.ts true true
          {a,b/{c,d}}/x b/d/x true true
          {a/**,b} a/x/y true true
          a{,.test}.js a.js true true
          *.{js} a.js true false
          [ab].js b.js true true
          [!ab].js b.js false false
          [a-c].js b.js true true
          []].js ].js true true
          \\[id\\].js [id].js true true
          a\\*.js ab.js false false
          *.@(js|ts) a.ts false true
          *.+(js|x) a.jsx false true
          *.ts?(x) a.ts false true
          a*(b|c).js abcb.js false true
          !(*.d).ts a.d.ts false false
          !(*.d).ts a.ts false true
          !(old)/*.js old/a.js false false
          (shop)/*.js (shop)/a.js true true
          """)
  void matchesAsSettingAndAsRunner(String glob, String path, boolean setting, boolean runner) {
    assertThat(Glob.ofSetting(glob).matches(path)).isEqualTo(setting);
    assertThat(Glob.ofRunner(glob).matches(path)).isEqualTo(runner);
  }

  @ParameterizedTest
  @ValueSource(strings = {"*.{js", "ts}", "[ab"})
  void malformedSettingIsRefusedByName(String glob) {
    assertThatThrownBy(() -> Glob.ofSetting(glob))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining(glob);
  }

  @Test
  void runnerTakesUnclosedBracketsAsText() {
    assertThat(Glob.ofRunner("a[/{b").matches("a[/{b")).isTrue();
  }

  @Test
  void escapedPathMatchesOnlyItself() {
    Glob glob = Glob.ofRunner(Glob.escape("[id]/+(a)/{b,c}*.js"));
    assertThat(glob.matches("[id]/+(a)/{b,c}*.js")).isTrue();
    assertThat(glob.matches("i/a/b.js")).isFalse();
  }

  @Test
  void manyStarsDoNotBacktrack() {
    assertThat(Glob.ofSetting("*a".repeat(200) + "b*").matches("a".repeat(250))).isFalse();
  }

  @Test
  void deepNestingIsRefused() {
    assertThatThrownBy(() -> Glob.ofSetting("{".repeat(99) + "}".repeat(99)))
        .hasMessageContaining("nested more than 16");
    assertThatThrownBy(() -> Glob.ofRunner("!(".repeat(9) + ")".repeat(9)))
        .hasMessageContaining("nested more than 3");
  }
}
