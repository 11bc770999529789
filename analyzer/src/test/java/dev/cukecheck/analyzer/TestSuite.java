package dev.cukecheck.analyzer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.config.SettingsBuilder;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.OverlayTree;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A suite of inline files, analyzed through the whole pipeline. */
public final class TestSuite {
  private final Map<String, String> files = new LinkedHashMap<>();
  private final SettingsBuilder settings = new SettingsBuilder();

  public TestSuite file(String path, String content) {
    files.put(path, content);
    return this;
  }

  /** Adds {@code features/test.feature}, whose one scenario has these steps from line 3 on. */
  public TestSuite steps(String... texts) {
    return file(
        "features/test.feature",
        "Feature: Test\n  Scenario: Test\n"
            + Arrays.stream(texts)
                .map(text -> "    Given " + text + "\n")
                .collect(Collectors.joining()));
  }

  public TestSuite settings(Consumer<SettingsBuilder> change) {
    change.accept(settings);
    return this;
  }

  public Map<String, String> files() {
    return files;
  }

  public Analysis analyze() {
    OverlayTree tree = OverlayTree.empty(Path.of("/suite"));
    for (Map.Entry<String, String> file : files.entrySet()) {
      tree = tree.with(file.getKey(), Optional.of(file.getValue().getBytes(UTF_8)));
    }
    return analyze(tree, settings.build());
  }

  /** For what only a disk can hold, such as links. */
  public static Analysis analyze(Path root) {
    return analyze(FileTree.onDisk(root), new SettingsBuilder().build());
  }

  private static Analysis analyze(FileTree tree, Settings settings) {
    try (var workers = new WorkerPool()) {
      return workers
          .run(new Pipeline(tree, settings, new Pipeline.Caches(), null)::scan)
          .analysis();
    }
  }

  /** The patterns of all definitions, in order of place. */
  public List<String> patterns() {
    return analyze().suite().definitions().stream()
        .map(definition -> definition.pattern().display())
        .toList();
  }

  /** The {@code path:line} of each finding of a rule. */
  public List<String> places(String rule) {
    return analyze().faults().stream()
        .map(Fault::finding)
        .filter(finding -> finding.rule().equals(rule))
        .map(finding -> finding.primary().span().place())
        .toList();
  }

  /** Each gap as {@code path:line: cause}. */
  public List<String> gaps() {
    return analyze().gaps().stream().map(gap -> gap.span().place() + ": " + gap.cause()).toList();
  }
}
