package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folders that hold a suite by Cucumber's conventions, each with its code and its features. */
public final class GlueFolders {
  static final String FEATURES = "features";

  private static final Pattern CONVENTIONAL = Pattern.compile("(?:^|/)features(?=/)");

  /** A {@code features} folder among the test data of another, which is a suite apart. */
  private static final Pattern NESTED =
      Pattern.compile(
          "(?:^|/)features/(?:.*/)?(?:fixtures?|dummy|templates?)/(?:.*?/)??features(?=/)");

  private static final Pattern LOOKALIKE =
      Pattern.compile("(?:^|/)(?:step_definitions/|support/env\\.rb$)");

  private GlueFolders() {}

  /** A folder, its Ruby files and its features. */
  record Folder(String path, Span origin, FileSelection code, FileSelection features) {

    /** Where Cucumber is started for it. */
    String workingDirectory() {
      return RootPaths.name(path).equals(FEATURES) ? RootPaths.parent(path) : path;
    }
  }

  static List<Folder> find(Workspace workspace, Predicate<String> hasSteps) {
    var folders = new TreeSet<String>();
    for (String path : workspace.files().stream().filter(GlueFolders::isCode).toList()) {
      folderOf(path)
          .filter(folder -> !folders.contains(folder))
          .filter(_ -> LOOKALIKE.matcher(path).find() || hasSteps.test(path))
          .ifPresent(folders::add);
    }
    // Steps may lie beside `features` rather than in it.
    folders.removeAll(folders.stream().map(folder -> RootPaths.join(folder, FEATURES)).toList());
    return folders.stream().map(folder -> read(workspace, folder, folders, hasSteps)).toList();
  }

  /** Files as Cucumber loads them: {@code support/env.rb}, other support files, then the rest. */
  public static List<String> inLoadOrder(List<String> code) {
    List<String> sorted = code.stream().sorted().toList();
    var ordered = new LinkedHashSet<String>();
    sorted.reversed().stream().filter(GlueFolders::isEnvironment).forEach(ordered::add);
    sorted.reversed().stream().filter(GlueFolders::isSupport).forEach(ordered::add);
    ordered.addAll(sorted);
    return List.copyOf(ordered);
  }

  static boolean isEnvironment(String path) {
    return ("/" + path).endsWith("/support/env.rb");
  }

  static boolean isSupport(String path) {
    return ("/" + path).contains("/support/");
  }

  /** The Ruby file at a path, or all those below it, as Cucumber finds them. */
  static FileSelection codeAt(Workspace workspace, String path, Span written) {
    return FileSelection.at(workspace, path, "rb", written).only(GlueFolders::isCode);
  }

  static FileSelection featuresAt(Workspace workspace, String path, Span written) {
    return FileSelection.at(workspace, path, "{feature,feature.md}", written)
        .only(Workspace::isNamedLikeFeature);
  }

  private static boolean isCode(String path) {
    return path.endsWith(".rb");
  }

  private static Folder read(
      Workspace workspace, String folder, Set<String> folders, Predicate<String> hasSteps) {
    FileSelection listed = FileSelection.assumed(workspace.filesUnder(folder));
    // Another folder is only taken for a suite, so what is ignored in it stays out.
    FileSelection code = listed.only(GlueFolders::isCode);
    FileSelection features = listed.only(Workspace::isNamedLikeFeature);
    Span origin = Span.ofLine(code.files().isEmpty() ? folder : code.files().getFirst(), 1);
    if (RootPaths.name(folder).equals(FEATURES)) {
      code = codeAt(workspace, folder, origin).asDefault();
      features = featuresAt(workspace, folder, origin).asDefault();
    }
    Predicate<String> isLinked = path -> !RootPaths.isWithin(path, folder);
    Predicate<String> isOwn =
        path -> RootPaths.nearest(path, folders::contains).equals(Optional.of(folder));
    Predicate<String> isGlue =
        path ->
            folderOf(path).isPresent()
                || RootPaths.relative(path, folder).startsWith("support/")
                || hasSteps.test(path);
    return new Folder(
        folder,
        origin,
        code.only(isLinked.or(isOwn.and(isGlue))),
        features.only(isLinked.or(isOwn)));
  }

  private static Optional<String> folderOf(String path) {
    for (Pattern features : List.of(NESTED, CONVENTIONAL)) {
      Matcher folder = features.matcher(path);
      if (folder.find()) {
        return Optional.of(path.substring(0, folder.end()));
      }
    }
    Matcher lookalike = LOOKALIKE.matcher(path);
    return lookalike.find() ? Optional.of(path.substring(0, lookalike.start())) : Optional.empty();
  }
}
