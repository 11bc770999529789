package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.runner.RunnerGlobs.Matches;
import dev.cukecheck.analyzer.frontend.js.runner.Selection.Certainty;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;

/**
 * Turns the path patterns of one configuration into files. A pattern that starts with {@code !}
 * takes files away.
 *
 * @param origin the file that holds the patterns
 * @param bases the folders from which they may start; the first in which they match counts
 */
record PathPatterns(ConfigFiles configs, RunnerGlobs globs, String origin, List<String> bases) {

  /** A configuration's patterns, with the backslashes of Windows as the separators they are. */
  static List<String> of(Data value) {
    return value.texts().stream().map(pattern -> pattern.replace('\\', '/')).toList();
  }

  Selection features(List<String> patterns) {
    Selection all = specs(patterns);
    return new Selection(
        all.files().stream().filter(file -> isFeature(file, patterns)).toList(),
        all.certainty(),
        all.gaps());
  }

  /** Features, and the tests of other kinds that the same patterns select. */
  Selection specs(List<String> patterns) {
    return select(patterns, globs::files, Role.FEATURES);
  }

  /** The scripts that match, or that compile to a match. */
  Selection steps(List<String> patterns) {
    return select(patterns, globs::sources, Role.STEPS);
  }

  /** The scripts that match, for a runner that compiles what it loads. */
  Selection bundledSteps(List<String> patterns) {
    return select(patterns, globs::scripts, Role.STEPS);
  }

  private enum Role {
    FEATURES,
    STEPS
  }

  private Selection select(List<String> patterns, Function<String, Matches> find, Role role) {
    boolean dynamic = patterns.stream().anyMatch(pattern -> pattern.contains(Data.HOLE));
    List<String> chosen =
        role == Role.FEATURES ? configs.settings().features() : configs.settings().definitions();
    if (dynamic && chosen.isEmpty()) {
      configs
          .warnings()
          .accept(
              origin
                  + (role == Role.FEATURES
                      ? " computes its feature paths, so they are guessed; set `features`"
                      : " computes its step paths, so they are guessed; set `definitions`"));
    }
    Certainty certainty =
        dynamic ? Certainty.DYNAMIC : patterns.isEmpty() ? Certainty.ASSUMED : Certainty.STATED;
    List<Selection> attempts =
        bases.stream().map(base -> from(base, patterns, find, role, certainty)).toList();
    return attempts.stream()
        .filter(attempt -> !attempt.files().isEmpty())
        .findFirst()
        .orElse(attempts.getFirst());
  }

  private Selection from(
      String base,
      List<String> patterns,
      Function<String, Matches> find,
      Role role,
      Certainty certainty) {
    var files = new LinkedHashSet<String>();
    var removed = new ArrayList<String>();
    var gaps = new LinkedHashSet<Gap>();
    for (String pattern : patterns) {
      if (pattern.startsWith("!") && !pattern.startsWith("!(")) {
        removed.addAll(find.apply(rooted(base, pattern.substring(1))).files());
      } else if (!pattern.contains(Data.HOLE)) {
        Matches matches = find.apply(rooted(base, pattern));
        files.addAll(matches.files());
        matches.unread().forEach(reason -> gaps.add(gap(reason, pattern, role)));
      }
    }
    removed.forEach(files::remove);
    return new Selection(List.copyOf(files), certainty, List.copyOf(gaps));
  }

  static String rooted(String base, String pattern) {
    return NodeModules.relative(pattern)
        .map(path -> RootPaths.join("", "./" + path))
        .orElse(RootPaths.join(Glob.escape(base), pattern));
  }

  private Gap gap(RunnerGlobs.Unread unread, String pattern, Role role) {
    String files = role == Role.FEATURES ? "features" : "step files";
    Gap gap =
        Gap.of(
            Gap.Kind.UNRESOLVED,
            configs.lineWith(origin, RunnerGlobs.fixedPart(pattern)),
            "the runner takes " + files + " that are not read: " + unread.reason(),
            unread.remedy());
    return role == Role.FEATURES
        ? gap.hidingUses(PartialText.UNKNOWN)
        : gap.hidingDefinitionsOf(PartialText.UNKNOWN);
  }

  /** A file of another name is Gherkin only if a pattern spells out its extension. */
  private static boolean isFeature(String file, List<String> patterns) {
    String extension = Scripts.extension(file);
    return Workspace.isNamedLikeFeature(file)
        || (!Scripts.isScript(file)
            && !List.of("", ".features", ".md", ".coffee").contains(extension)
            && patterns.stream()
                .anyMatch(pattern -> RootPaths.name(pattern).contains(extension.substring(1))));
  }
}
