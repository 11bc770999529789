package dev.cukecheck.analyzer.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** A runner that is recognised and not read: a row of {@code unread-runners.yml}. */
public record UnreadRunner(
    String name, Pattern files, Pattern sign, @Nullable Pattern features, boolean mingles) {
  private static final int HEAD_BYTES = 32 << 10;
  private static final List<UnreadRunner> ALL =
      YAMLMapper.shared()
          .readTree(
              Objects.requireNonNull(UnreadRunner.class.getResourceAsStream("unread-runners.yml")))
          .valueStream()
          .map(UnreadRunner::ofRow)
          .toList();

  /** The runner that a source file is written for, or that it sets up. */
  public static Optional<UnreadRunner> ofSource(Workspace workspace, String path) {
    String fileName = RootPaths.name(path);
    List<UnreadRunner> possible =
        ALL.stream().filter(runner -> runner.files.matcher(fileName).matches()).toList();
    String text = possible.isEmpty() ? "" : head(workspace, path);
    return possible.stream().filter(runner -> runner.sign.matcher(text).find()).findFirst();
  }

  /** For each feature, the runner of this root in whose own language it seems to be written. */
  public static List<Optional<UnreadRunner>> ofFeatures(Workspace workspace, List<String> paths) {
    boolean possible =
        ALL.stream().anyMatch(runner -> runner.features != null && runner.isUsedIn(workspace));
    return possible
        ? WorkerPool.map(paths, path -> ofFeature(workspace, path))
        : Collections.nCopies(paths.size(), Optional.empty());
  }

  private boolean isUsedIn(Workspace workspace) {
    Matcher name = files.matcher("");
    return workspace.files().stream()
        .anyMatch(
            path ->
                name.reset(RootPaths.name(path)).matches()
                    && sign.matcher(head(workspace, path)).find());
  }

  private static Optional<UnreadRunner> ofFeature(Workspace workspace, String path) {
    record Author(Optional<UnreadRunner> runner) {}
    return workspace.fact(
        files -> {
          String text = head(files, path);
          return files
              .parsed(Author.class, path, text, () -> new Author(ofFeatureText(text)))
              .runner();
        });
  }

  private static Optional<UnreadRunner> ofFeatureText(String text) {
    return ALL.stream()
        .filter(runner -> runner.features != null && runner.features.matcher(text).find())
        .findFirst();
  }

  private static String head(Workspace workspace, String path) {
    try {
      return new String(workspace.head(path, HEAD_BYTES), UTF_8).replace("\uFEFF", "");
    } catch (CannotCheckException _) {
      // Whoever needs the file reports it.
      return "";
    }
  }

  private static UnreadRunner ofRow(JsonNode row) {
    return new UnreadRunner(
        row.path("name").asString(),
        regex(row, "files"),
        regex(row, "sign"),
        row.has("features") ? regex(row, "features") : null,
        row.path("mingles").asBoolean(false));
  }

  private static Pattern regex(JsonNode row, String key) {
    return Pattern.compile(row.path(key).asString(), Pattern.MULTILINE);
  }
}
