package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.RubyRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the arguments of one profile, task or command into files. */
record ProfileRuns(Workspace workspace, String name, Span origin, String folder) {
  private static final List<String> DEFAULT_PATHS = List.of(GlueFolders.FEATURES);

  /**
   * A run for the profile; if the environment picks a folder to require, one for each that fits.
   */
  List<SuiteRun> of(Profile profile, GlueLoader loader) {
    Predicate<String> kept = keptBy(profile);
    FileSelection features =
        profile.paths.isEmpty() ? featuresAt(DEFAULT_PATHS).asDefault() : featuresAt(profile.paths);
    SuiteRun run =
        SuiteRun.of(name, origin, folder, loader, features.only(kept), FileSelection.NONE)
            .withFilter(profile.filter());
    List<String> required = profile.required.isEmpty() ? DEFAULT_PATHS : profile.required;
    return choicesOfCode(required).stream().map(code -> run.withSteps(code.only(kept))).toList();
  }

  private List<FileSelection> choicesOfCode(List<String> required) {
    FileSelection fixed =
        FileSelection.concat(
            required.stream().filter(Holes::isKnown).map(this::inRoot).map(this::codeAt).toList());
    List<String> computed = required.stream().filter(path -> !Holes.isKnown(path)).toList();
    if (computed.isEmpty()) {
      return List.of(fixed);
    }
    List<String> chosen = computed.stream().flatMap(this::fitting).toList();
    if (chosen.isEmpty()) {
      String reason = "a path after `--require` is only known at run time";
      String remedy = "Write the path out, or give it a default.";
      return List.of(fixed.and(FileSelection.unreached(origin, reason, remedy).asDefault()));
    }
    return chosen.stream().map(path -> fixed.and(codeAt(path))).toList();
  }

  private Stream<String> fitting(String written) {
    String path = inRoot(written);
    PartialText shape = Holes.partial(path);
    int depth = path.split("/", -1).length;
    return workspace.filesUnder(folder).stream()
        .filter(each -> each.endsWith(".rb") && !Holes.isHole(written.charAt(0)))
        .map(
            each ->
                Arrays.stream(each.split("/", -1)).limit(depth).collect(Collectors.joining("/")))
        .distinct()
        .filter(shape::couldBe);
  }

  private FileSelection codeAt(String path) {
    return GlueFolders.codeAt(workspace, path, origin);
  }

  private FileSelection featuresAt(List<String> paths) {
    return FileSelection.concat(
        paths.stream()
            .map(path -> GlueFolders.featuresAt(workspace, inRoot(path), origin))
            .toList());
  }

  private Predicate<String> keptBy(Profile profile) {
    List<CompiledRegex> excluded = profile.excluded.stream().map(ProfileRuns::compile).toList();
    return path -> {
      try {
        return excluded.stream()
            .allMatch(regex -> regex.match(RootPaths.relative(path, folder)).isEmpty());
      } catch (UndecidedException e) {
        throw new CannotCheckException("an --exclude pattern can't be used: " + e.getMessage(), e);
      }
    };
  }

  private static CompiledRegex compile(String pattern) {
    try {
      return RubyRegex.compile(pattern, "");
    } catch (InvalidRegexException e) {
      throw new CannotCheckException("the pattern of `--exclude " + pattern + "` is invalid", e);
    }
  }

  private String inRoot(String path) {
    String joined = RootPaths.join(folder, path.replace('\\', '/'));
    return Holes.isKnown(joined) ? workspace.realPath(joined).orElse(joined) : joined;
  }
}
