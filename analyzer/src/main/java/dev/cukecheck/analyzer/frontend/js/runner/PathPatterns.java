package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Turns the path patterns of one configuration into files. A pattern that starts with {@code !}
 * takes files away.
 *
 * @param origin the file that holds the patterns
 * @param bases the folders from which they may start; the first in which they match counts
 */
record PathPatterns(ConfigFiles configs, String origin, List<String> bases) {

  PathPatterns(ConfigFiles configs, String origin) {
    this(configs, origin, configs.bases(origin));
  }

  /** For a runner that expands each glob by itself, so that a negated one takes nothing away. */
  static List<String> withoutNegated(List<String> patterns) {
    return patterns.stream().filter(pattern -> !isNegated(pattern)).toList();
  }

  private static boolean isNegated(String pattern) {
    return pattern.startsWith("!") && !pattern.startsWith("!(");
  }

  FileSelection features(List<String> patterns) {
    return specs(patterns).only(file -> isFeature(file, patterns));
  }

  /** Features, and the tests of other kinds that the same patterns select. */
  FileSelection specs(List<String> patterns) {
    return select(patterns, (_, matches) -> matches);
  }

  /** The scripts that match, or that compile to a match. */
  FileSelection steps(List<String> patterns) {
    return select(patterns, configs.globs()::sources);
  }

  /** The scripts that match, for a runner that compiles what it loads. */
  FileSelection bundledSteps(List<String> patterns) {
    return select(patterns, (_, matches) -> configs.globs().sharedScripts(matches));
  }

  /** Patterns for entries that the runner resolves like imports, unless they are files' paths. */
  List<String> modules(List<String> entries) {
    return entries.stream().map(entry -> configs.globs().moduleNamed(entry, origin)).toList();
  }

  private FileSelection select(
      List<String> patterns, BiFunction<String, FileSelection, FileSelection> narrow) {
    List<FileSelection> attempts =
        bases.stream().map(base -> from(base, patterns, narrow)).toList();
    return attempts.stream()
        .filter(attempt -> !attempt.files().isEmpty())
        .findFirst()
        .orElse(attempts.getFirst());
  }

  private FileSelection from(
      String base, List<String> patterns, BiFunction<String, FileSelection, FileSelection> narrow) {
    var parts = new ArrayList<FileSelection>();
    var removed = new HashSet<String>();
    for (String pattern : patterns) {
      boolean negated = isNegated(pattern);
      Supplier<Span> written =
          () ->
              configs.lineWith(
                  origin, pattern.replaceFirst("(?s)/?[*{" + PartialText.HOLE + "].*", ""));
      if (!pattern.contains(PartialText.HOLE)) {
        String path = rooted(base, negated ? pattern.substring(1) : pattern);
        FileSelection matches = narrow.apply(path, configs.globs().files(path, origin, written));
        if (negated) {
          removed.addAll(matches.files());
        } else {
          parts.add(matches);
        }
      } else if (!negated) {
        parts.add(FileSelection.stated(List.of(), computed(base, pattern, written)));
      }
    }
    FileSelection all = FileSelection.concat(parts);
    return removed.isEmpty() ? all : all.only(file -> !removed.contains(file));
  }

  /** What is known of a computed path may show that it leads to files which are not here. */
  private List<Missing> computed(String base, String pattern, Supplier<Span> written) {
    String start = pattern.substring(0, pattern.indexOf(PartialText.HOLE));
    String folder = start.substring(0, start.lastIndexOf('/') + 1);
    List<Missing> beyond =
        folder.isEmpty()
            ? List.of()
            : configs.globs().files(rooted(base, folder + "**"), origin, written).missing();
    var computed = Missing.computed(written.get(), "a path is computed as the configuration runs");
    return beyond.isEmpty() ? List.of(computed) : beyond;
  }

  static String rooted(String base, String pattern) {
    return NodeModules.relative(pattern)
        .map(path -> RootPaths.join("", "./" + path))
        .orElse(RootPaths.join(Glob.escape(base), pattern));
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
