package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Tells apart the targets of Bazel, Buck and Pants. What depends on what is not read. */
public final class BazelTargets {
  private static final List<String> NAMES = List.of("BUILD.bazel", "BUILD", "BUCK");

  private BazelTargets() {}

  /** Where the rule that lists a file starts; for a file that a glob finds, its build file. */
  public static Optional<Span> of(Workspace workspace, String path) {
    return RootPaths.upFrom(RootPaths.parent(path)).stream()
        .flatMap(folder -> NAMES.stream().map(name -> RootPaths.join(folder, name)))
        .filter(workspace::isListed)
        .findFirst()
        .map(file -> ruleOf(path, file, workspace.textIfReadable(file).orElse("")));
  }

  private static Span ruleOf(String path, String file, String text) {
    int listed = text.indexOf('"' + RootPaths.relative(path, RootPaths.parent(file)) + '"');
    int rule = Math.max(0, text.lastIndexOf("srcs", listed));
    return Span.ofLine(file, 1 + StringUtils.countMatches(text.substring(0, rule), '\n'));
  }
}
