package dev.cukecheck.analyzer.pattern.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class JavaScriptRegexTest {
  private static final List<String> CHARACTERS =
      List.of(
          "a", "a", "b", "A", "B", " ", "1", "é", "É", "-", "\n", "\r", "\u00a0", "😀", "ſ", "K",
          "ς", "Σ", "s", "k", "{");
  private static final String ORACLE =
      """
      const cases = JSON.parse(require('fs').readFileSync(0, 'utf8'));
      console.log(JSON.stringify(cases.map(([source, flags, text]) => {
        let regex;
        try { regex = new RegExp(source, flags + 'd'); } catch { return 'invalid'; }
        const match = regex.exec(text);
        return match ? match.indices.map((range) => (range ?? [-1, -1]).join('-')).join(' ') : '';
      })));
      """;

  @Test
  void agreesWithNodeOnValidityMatchesAndCaptures() throws IOException {
    var random =
        new RandomRegexes(
            1,
            Stream.of(RandomRegexes.COMMON, RandomRegexes.COMMON, RandomRegexes.JAVASCRIPT_ONLY)
                .flatMap(List::stream)
                .toList());
    var cases = new ArrayList<List<String>>();
    for (int i = 0; i < 6_000; i++) {
      String source = random.regex();
      String flags = random.pick(List.of("", "", "i", "u", "iu", "m", "s", "y", "g"));
      for (int j = 0; j < 4; j++) {
        // V8 alone also tries empty matches inside a surrogate pair, against the standard.
        String text = random.text(CHARACTERS);
        boolean splitsPairs =
            flags.contains("u")
                && (source.contains("\\B")
                    || source.contains("!")
                    || source.matches(".*\\\\[12k].*"));
        cases.add(List.of(source, flags, splitsPairs ? text.replace("😀", "") : text));
      }
    }

    String[] expected = askNode(cases);

    var differences = new ArrayList<String>();
    for (int i = 0; i < cases.size(); i++) {
      String actual = run(cases.get(i).get(0), cases.get(i).get(1), cases.get(i).get(2));
      if (!actual.equals(expected[i])) {
        differences.add(cases.get(i) + " gives '" + actual + "', Node '" + expected[i] + "'");
      }
    }
    assertThat(differences).isEmpty();
    assertThat(expected).filteredOn(answer -> answer.contains(" ")).hasSizeGreaterThan(500);
    assertThat(expected).filteredOn("invalid"::equals).hasSizeBetween(500, cases.size() / 2);
  }

  @Test
  void theVFlagCombinesClasses() {
    assertThat(run("[[a-z]--[aeiou]]+", "v", "aebcd")).isEqualTo("2-5");
    assertThat(run("[\\p{L}&&\\p{ASCII}]+", "v", "éab")).isEqualTo("1-3");
  }

  @Test
  void unknownOrRepeatedFlagsAreInvalid() {
    assertThat(List.of("x", "ii", "uv")).allMatch(flags -> run("a", flags, "a").equals("invalid"));
  }

  @Test
  void catastrophicBacktrackingIsUndecidedRatherThanNoMatch() {
    assertThatThrownBy(() -> run("^(a+)+$", "", "a".repeat(60) + "!"))
        .isInstanceOf(UndecidedException.class);
  }

  private static String run(String source, String flags, String text) {
    try {
      return JavaScriptRegex.compile(source, flags).match(text).stream()
          .map(capture -> capture.start() + "-" + capture.end())
          .collect(Collectors.joining(" "));
    } catch (InvalidRegexException e) {
      return "invalid";
    }
  }

  private static String[] askNode(List<List<String>> cases) throws IOException {
    Process node =
        new ProcessBuilder("node", "-e", ORACLE)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    JsonMapper.shared().writeValue(node.getOutputStream(), cases);
    return JsonMapper.shared().readValue(node.getInputStream(), String[].class);
  }
}
