package dev.cukecheck.lsp;

import static dev.cukecheck.lsp.Shop.FEATURE;
import static dev.cukecheck.lsp.Shop.STEPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After any edits, the editor shows what a fresh analysis of the same text finds. */
class RandomEditsTest {
  private static final int ROUNDS = 40;
  private static final List<String> WORDINGS =
      List.of(
          "the shop is open", "the  shop is open", "I pay by cash", "I 👋 twice", "I wave 2 times");
  private static final List<String> PATTERNS =
      Stream.concat(
              WORDINGS.stream(), Stream.of("I wave {int} times", "I {word} twice", "a {colour}"))
          .toList();

  private final Random random = new Random(17);

  @Test
  void diagnosticsEqualThoseOfAFreshAnalysis(@TempDir Path root) throws IOException {
    Shop.writeTo(root);
    var rules = new TreeSet<String>();
    try (var editor = new Editor(root, true)) {
      editor.open(FEATURE);
      editor.open(STEPS);
      for (int round = 0; round < ROUNDS; round++) {
        // Several in a row overtake each other's analyses.
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
          edit(editor);
        }
        var shown = new ArrayList<String>();
        editor
            .settled()
            .forEach((path, list) -> list.forEach(one -> shown.add(describe(path, one))));

        assertThat(shown)
            .as("round %s", round)
            .containsExactlyInAnyOrderElementsOf(fresh(editor, rules));
      }
    }
    assertThat(rules)
        .contains(
            "undefined-step", "unused-definition", "ambiguous-step", "duplicate-matcher", "gap");
  }

  private void edit(Editor editor) throws IOException {
    switch (random.nextInt(7)) {
      case 0, 1 -> insert(editor, FEATURE, "(?m)^ +When", "    When " + pick(WORDINGS) + "\n");
      case 2, 3 ->
          insert(
              editor,
              STEPS,
              "(?m)^\\w+\\(",
              "%sWhen('%s', function () { act(%s); });\n"
                  .formatted(pick(List.of("", "/* 🎉 */ ")), pick(PATTERNS), random.nextInt(3)));
      case 4 -> remove(editor, FEATURE, "(?m)^ +When [It].*\n");
      case 5 -> remove(editor, STEPS, "(?m)^.*act\\(.*\n");
      default -> {
        String other = "features/other.js";
        String pattern = pick(List.of("'I 👋 twice'", "'I hop'", "`I see ${process.env.X}`"));
        Editor.write(
            editor.root,
            other,
            "require('@cucumber/cucumber').When(%s, () => hop());\n".formatted(pattern));
        editor.changedOnDisk(other);
      }
    }
  }

  /** Types a line in two halves, the first of which may not parse. */
  private void insert(Editor editor, String path, String before, String line) {
    int at = pick(Pattern.compile(before).matcher(editor.text(path)).results().toList()).start();
    int half = line.offsetByCodePoints(0, random.nextInt(line.codePointCount(0, line.length())));
    editor.replace(path, at, at, line.substring(0, half));
    if (random.nextInt(4) == 0) {
      editor.settled();
    }
    editor.replace(path, at + half, at + half, line.substring(half));
  }

  private void remove(Editor editor, String path, String lines) {
    List<MatchResult> found = Pattern.compile(lines).matcher(editor.text(path)).results().toList();
    if (!found.isEmpty()) {
      MatchResult line = pick(found);
      editor.replace(path, line.start(), line.end(), "");
    }
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private static List<String> fresh(Editor editor, Set<String> rules) {
    try (var session = AnalysisSession.open(editor.root)) {
      List.of(FEATURE, STEPS).forEach(path -> session.edit(path, editor.text(path)));
      Verdict verdict = session.judge();
      var found = new ArrayList<String>();
      for (JudgedFault judged : verdict.active()) {
        Finding one = judged.finding();
        found.add(
            describe(
                verdict, one.primary().span(), one.rule() + " " + one.severity(), one.message()));
        rules.add(one.rule());
      }
      for (Gap gap : verdict.gaps()) {
        found.add(describe(verdict, gap.span(), "gap INFORMATION", gap.cause()));
        rules.add("gap");
      }
      return found;
    }
  }

  private static String describe(Verdict verdict, Span span, String kind, String message) {
    String line =
        verdict.scan().text(span.path()).orElseThrow().lines().toList().get(span.line() - 1);
    return "%s:%s %s %s"
        .formatted(span.place(), line.offsetByCodePoints(0, span.column() - 1), kind, message);
  }

  private static String describe(String path, Diagnostic one) {
    Position start = one.getRange().getStart();
    return "%s:%s:%s %s %s %s"
        .formatted(
            path,
            start.getLine() + 1,
            start.getCharacter(),
            one.getCode().getLeft(),
            one.getSeverity().name().toUpperCase(Locale.ROOT),
            one.getMessage().getLeft());
  }
}
