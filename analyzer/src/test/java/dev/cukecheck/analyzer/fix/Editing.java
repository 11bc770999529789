package dev.cukecheck.analyzer.fix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.source.SourceText;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A project in memory, whose edits are applied as they are made. */
final class Editing {
  static final String JS = "features/steps.js";
  static final String FEATURE = "features/a.feature";
  static final String REQUIRE = "const { Given } = require('@cucumber/cucumber');\n";
  static final FixOptions UNSAFE = new FixOptions(true, Set.of(), List.of());

  private final Map<String, byte[]> files = new TreeMap<>();

  Editing file(String path, String text) {
    return file(path, text.getBytes(UTF_8));
  }

  Editing file(String path, byte[] content) {
    files.put(path, content);
    return this;
  }

  /** The steps start at line 3. */
  static String feature(String... steps) {
    return "Feature: F\nScenario: S\nGiven " + String.join("\nGiven ", steps) + "\n";
  }

  Editing steps(String... steps) {
    return file(FEATURE, feature(steps));
  }

  byte[] bytes(String path) {
    return requireNonNull(files.get(path));
  }

  String text(String path) {
    return new String(bytes(path), UTF_8);
  }

  Set<String> paths() {
    return files.keySet();
  }

  Changes fix() {
    return fix(FixOptions.SAFE);
  }

  Changes fix(FixOptions options) {
    return apply(session -> session.fix(options));
  }

  Changes rename(String path, int line, String pattern) {
    return apply(session -> session.rename(path, line, pattern));
  }

  Changes apply(Function<AnalysisSession, Changes> question) {
    try (AnalysisSession session = AnalysisSession.inMemory(new Flags())) {
      files.forEach(session::edit);
      Changes changes = question.apply(session);
      for (FileChange change : changes.files()) {
        SourceText old = AnalyzedFiles.decode(change.path(), bytes(change.path()));
        files.compute(change.path(), (_, _) -> change.content().orElse(null));
        assertThat(applied(old, change.edits()))
            .isEqualTo(
                change
                    .content()
                    .map(bytes -> AnalyzedFiles.decode(change.path(), bytes).text())
                    .orElse(""));
      }
      return changes;
    }
  }

  private static String applied(SourceText old, List<TextEdit> edits) {
    return Edit.apply(
        old.text(),
        edits.stream()
            .map(
                edit ->
                    new Edit(
                        old.offset(edit.span().line(), edit.span().column()),
                        old.offset(edit.span().endLine(), edit.span().endColumn()),
                        edit.text()))
            .toList());
  }
}
