package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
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

  /**
   * A run for the profile; if the environment picks a folder to require, one for each that fits.
   */
  List<RubyRun> of(Profile profile) {
    List<String> required = profile.required().isEmpty() ? List.of("features") : profile.required();
    List<String> fixed = required.stream().filter(Holes::isKnown).map(this::inRoot).toList();
    List<String> chosen =
        required.stream()
            .filter(path -> !Holes.isKnown(path))
            .flatMap(path -> fitting(path).stream())
            .toList();
    if (fixed.size() == required.size()) {
      return List.of(run(profile, fixed));
    }
    if (chosen.isEmpty()) {
      String reason = "a path after `--require` is only known at run time";
      Missing path =
          Missing.outOfReach(origin, reason, "Write the path out, or give it a default.");
      return List.of(run(profile, fixed).lacking(path));
    }
    return chosen.stream()
        .map(path -> run(profile, Stream.concat(fixed.stream(), Stream.of(path)).toList()))
        .toList();
  }

  private List<String> fitting(String written) {
    String path = inRoot(written);
    PartialText shape = Holes.partial(path);
    int depth = path.split("/", -1).length;
    return workspace.filesUnder(folder).stream()
        .filter(each -> each.endsWith(".rb") && !Holes.isHole(written.charAt(0)))
        .map(
            each ->
                Arrays.stream(each.split("/", -1)).limit(depth).collect(Collectors.joining("/")))
        .distinct()
        .filter(shape::couldBe)
        .toList();
  }

  private RubyRun run(Profile profile, List<String> required) {
    List<String> paths = profile.paths().isEmpty() ? List.of("features") : profile.paths();
    Predicate<String> kept = keptBy(profile);
    FileSelection features =
        FileSelection.concat(
                paths.stream()
                    .map(path -> GlueFolders.featuresAt(workspace, inRoot(path), origin))
                    .toList())
            .only(kept);
    return new RubyRun(
        name,
        origin,
        folder,
        FileSelection.concat(
                required.stream().map(path -> GlueFolders.codeAt(workspace, path, origin)).toList())
            .only(kept),
        profile.paths().isEmpty() ? features.asDefault() : features,
        profile.guesses(),
        profile.filter());
  }

  private Predicate<String> keptBy(Profile profile) {
    List<CompiledRegex> excluded = profile.excluded().stream().map(ProfileRuns::compile).toList();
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
