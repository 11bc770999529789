package dev.cukecheck.analyzer.pattern.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.pattern.regex.CompiledRegex.Capture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RubyRegexTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "pay; ''; I pay now; true",
        "^pay; ''; I pay now; false",
        "(?<=I )pay(?! later); ''; I pay now; true",
        "(\\w+) and \\1; ''; tea and tea; true",
        "^a++a; ''; aaa; false",
        "^straße$; i; STRASSE; true",
        "^\\w+$; ''; café; false",
        "^[[:alpha:]]+$; ''; café; true",
        "^\\h{,2}$; ''; fA; true",
        "^I \\  pay # comment; x; I pay; true",
        "^\\u{61 2e e9}$; ''; a.é; true",
        "^\\u{61 2e e9}$; ''; axé; false",
        "^caf\\u00e9$; ''; café; true",
        "(b|)\\z; i; )É; true",
        "^caf.$; n; café; true",
        "^tea$; e; tea; true"
      })
  void matchesAsRubyDoes(String source, String flags, String text, boolean matches) {
    assertThat(!RubyRegex.compile(source, flags).match(text).isEmpty()).isEqualTo(matches);
  }

  @Test
  void capturesCountUtf16Units() {
    assertThat(RubyRegex.compile("(x)?(é+)", "").match("🥒 éé"))
        .containsExactly(new Capture(3, 5), new Capture(-1, -1), new Capture(3, 5));
  }

  @Test
  void plainGroupsCaptureNothingBesideNamedOnes() {
    assertThat(RubyRegex.compile("(a)(?<name>b)", "").match("ab"))
        .containsExactly(new Capture(0, 2), new Capture(1, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "[z-a]", "(?<=a+)b", "\\u{d800}", "\\p{Nothing}", "*a"})
  void refusesWhatRubyRefuses(String source) {
    assertThatThrownBy(() -> RubyRegex.compile(source, ""))
        .isInstanceOf(InvalidRegexException.class);
  }

  @Test
  void endlessBacktrackingIsUndecided() {
    CompiledRegex regex = RubyRegex.compile("^(a|aa)+\\1$", "");
    assertThatThrownBy(() -> regex.match("a".repeat(90) + "b"))
        .isInstanceOf(UndecidedException.class);
  }

  @Test
  void anotherEncodingIsUndecidedOutsideAscii() {
    assertThatThrownBy(() -> RubyRegex.compile("caf", "s").match("café"))
        .isInstanceOf(UndecidedException.class);
  }
}
