package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The folders that hold a suite by Cucumber's conventions, each with its code and its features. */
final class GlueFolders {
  static final String FEATURES = "features";

  private static final Pattern CONVENTIONAL = Pattern.compile("(?:^|/)features(?=/)");
  private static final Pattern LOOKALIKE =
      Pattern.compile("(?:^|/)(?:step_definitions/|support/env\\.rb$)");

  private GlueFolders() {}

  /** A folder, its Ruby files and its features. */
  record Folder(String path, List<String> code, List<String> features) {
    boolean isConventional() {
      return RootPaths.name(path).equals(FEATURES);
    }

    /** Where Cucumber is started for it. */
    String workingDirectory() {
      return isConventional() ? RootPaths.parent(path) : path;
    }
  }

  static List<Folder> find(Workspace workspace, Predicate<String> hasSteps) {
    List<String> code = workspace.files().stream().filter(path -> path.endsWith(".rb")).toList();
    var folders = new TreeSet<String>();
    for (String path : code) {
      folderOf(path)
          .filter(
              folder ->
                  !folders.contains(folder)
                      && (LOOKALIKE.matcher(path).find() || hasSteps.test(path)))
          .ifPresent(folders::add);
    }
    // Steps may lie beside `features` rather than in it.
    folders.removeAll(folders.stream().map(folder -> RootPaths.join(folder, FEATURES)).toList());
    Map<Optional<String>, List<String>> codeOf = byFolder(code, folders);
    Map<Optional<String>, List<String>> featuresOf =
        byFolder(workspace.featureCandidates(), folders);
    return folders.stream()
        .map(
            folder ->
                new Folder(
                    folder,
                    codeOf.getOrDefault(Optional.of(folder), List.of()).stream()
                        .filter(
                            path ->
                                folderOf(path).isPresent()
                                    || RootPaths.relative(path, folder).startsWith("support/")
                                    || hasSteps.test(path))
                        .toList(),
                    featuresOf.getOrDefault(Optional.of(folder), List.of())))
        .toList();
  }

  private static Optional<String> folderOf(String path) {
    Matcher conventional = CONVENTIONAL.matcher(path);
    if (conventional.find()) {
      return Optional.of(path.substring(0, conventional.end()));
    }
    Matcher lookalike = LOOKALIKE.matcher(path);
    return lookalike.find() ? Optional.of(path.substring(0, lookalike.start())) : Optional.empty();
  }

  private static Map<Optional<String>, List<String>> byFolder(
      List<String> paths, Set<String> folders) {
    return paths.stream()
        .collect(
            Collectors.groupingBy(
                path -> RootPaths.upFrom(path).stream().filter(folders::contains).findFirst()));
  }
}
