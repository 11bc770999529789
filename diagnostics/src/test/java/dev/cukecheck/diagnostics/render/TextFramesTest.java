package dev.cukecheck.diagnostics.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TextFramesTest {
  private static Finding at(Span span) {
    return Finding.of("rule", Severity.ERROR, "it is wrong", new Label(span, "here"));
  }

  private static String render(String source, Finding finding) {
    return new TextFrames(SourceLines.ofTexts(_ -> Optional.of(source)), false).render(finding);
  }

  private static List<String> frame(String line, int column, int endColumn) {
    return render(line, at(new Span("a.js", 1, column, 1, endColumn))).lines().skip(2).toList();
  }

  @Test
  void showsBothEndsAndWhatToDo() {
    Finding finding =
        at(new Span("a.js", 1, 1, 3, 3))
            .withRelated(new Span("a.js", 10, 3, 10, 12), "and here")
            .withHelp("Delete one.");

    assertThat(render("Given('a', () => {" + "\r\n".repeat(9) + "  Then('a');", finding))
        .isEqualTo(
            """
            error[rule]: it is wrong
              --> a.js:1
             1 | Given('a', () => {
               | ^^^^^^^^^^^^^^^^^^ here
              --> a.js:10:3
            10 |   Then('a');
               |   --------- and here
               = help: Delete one.
            """);
  }

  @Test
  void aCallThatBreaksAfterItsBracketShowsItsNextLine() {
    assertThat(render("\n".repeat(8) + "Given(\n  'a',\n  go);", at(new Span("a.js", 9, 1, 11, 6))))
        .endsWith("--> a.js:9\n10 |   'a',\n   |   ^^^^ here\n");
  }

  @Test
  void withoutSourceTheLabelFollowsThePlace() {
    assertThat(new TextFrames(SourceLines.NONE, false).render(at(Span.ofLine("run.ndjson", 7))))
        .isEqualTo("error[rule]: it is wrong\n --> run.ndjson:7: here\n");
  }

  @Test
  void marksLineUpUnderTabsWideCharactersAndAccents() {
    assertThat(frame("\t假如 🥒 e\u0301x", 7, 10))
        .containsExactly("1 |     假如 🥒 e\u0301x", "  |             ^^ here");
  }

  @Test
  void anEmptySpanMarksTheTextOfItsLine() {
    assertThat(frame("  Given x  ", 1, 1)).containsExactly("1 |   Given x", "  |   ^^^^^^^ here");
  }

  @Test
  void aLongLineIsCutAroundTheMark() {
    List<String> frame = frame("a".repeat(5000) + "HERE" + "b".repeat(500), 5001, 5005);

    assertThat(frame.getFirst()).hasSizeLessThan(130).startsWith("1 | …a").endsWith("b…");
    assertThat(frame.getLast().indexOf("^^^^ ")).isEqualTo(frame.getFirst().indexOf("HERE"));
  }

  @Test
  void aSpanPastTheEndOfItsLineStillRenders() {
    assertThat(frame("ab", 9, 20)).containsExactly("1 | ab", "  |   ^ here");
  }

  @Test
  void usersTextSteersNeitherTheTerminalNorACiRunner() {
    String text = "\033[2J\n::error::x ##[error]y ##vso[task.complete] \u202e";
    Finding finding =
        Finding.of("rule", Severity.WARNING, text, new Label(Span.ofLine(text, 1), text))
            .withHelp(text);

    assertThat(render(text, finding))
        .doesNotContain("\033", "\u202e", "##[", "##vso[")
        .doesNotContainPattern("(?m)^\\s*::");
  }

  @Test
  void colourOnlyAddsEscapes() {
    Finding finding = at(Span.ofLine("a.js", 1)).withHelp("Fix it.");
    String coloured = new TextFrames((_, _) -> Optional.of("x"), true).render(finding);

    assertThat(coloured).startsWith("\033[1;31merror");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(render("x", finding));
  }

  @Test
  void linesAreQuotedAlikeWhateverEndsThem() {
    for (String end : List.of("\n", "\r\n", "\r")) {
      SourceLines lines = SourceLines.ofTexts(_ -> Optional.of("one" + end + "two" + end));

      assertThat(lines.line("a.js", 1)).contains("one");
      assertThat(lines.line("a.js", 2)).contains("two");
    }
  }

  @Test
  void aMinifiedLineIsNotQuotedAgainForEachOfItsFindings() {
    SourceLines minified = SourceLines.ofTexts(_ -> Optional.of("short\n" + "x".repeat(10_001)));

    assertThat(minified.line("a.js", 1)).contains("short");
    assertThat(minified.line("a.js", 2)).isEmpty();
  }
}
