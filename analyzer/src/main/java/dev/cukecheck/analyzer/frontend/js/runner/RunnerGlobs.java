package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.resolve.BuildOutput;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** What a runner's glob finds. Unlike discovery, a runner follows links and ignores nothing. */
final class RunnerGlobs {
  private static final String WIDEN_ROOT = "Analyze a folder that holds them too.";

  private final Workspace workspace;
  private final ModuleResolver resolver;
  private final Map<String, Matches> matchesByPattern = new HashMap<>();

  record Matches(List<String> files, List<Unread> unread) {}

  /** Files that the runner takes and the analyzer can't. */
  record Unread(String reason, String remedy) {}

  RunnerGlobs(Workspace workspace, ModuleResolver resolver) {
    this.workspace = workspace;
    this.resolver = resolver;
  }

  Matches files(String pattern) {
    return matchesByPattern.computeIfAbsent(pattern, this::find);
  }

  Matches scripts(String pattern) {
    Matches all = files(pattern);
    return new Matches(all.files().stream().filter(Scripts::isScript).toList(), all.unread());
  }

  /** Where a pattern names a compiler's output, the sources of that output. */
  Matches sources(String pattern) {
    Matches direct = scripts(pattern);
    if (RootPaths.leavesRoot(pattern) || RootPaths.isInstalled(pattern)) {
      return direct;
    }
    Glob glob = Glob.ofRunner(pattern);
    var outputs = new ArrayList<>(resolver.buildOutputsAround(glob.prefix()));
    outputs.add(new BuildOutput(glob.base(), glob.base(), false));
    for (BuildOutput output : outputs) {
      if (output.declared() || direct.files().isEmpty()) {
        List<String> sources =
            workspace.filesUnder(output.sources()).stream()
                .filter(file -> Scripts.isScript(file) && glob.matches(output.compiled(file)))
                .toList();
        if (!sources.isEmpty()) {
          return new Matches(sources, List.of());
        }
      }
    }
    return direct;
  }

  boolean isCompiled(String file) {
    return resolver.sourceOf(file).isPresent();
  }

  private Matches find(String pattern) {
    if (RootPaths.leavesRoot(pattern)) {
      return unread("`" + fixedPart(pattern) + "` lies outside the root", WIDEN_ROOT);
    }
    Glob glob = Glob.ofRunner(pattern);
    var files = new TreeSet<>(workspace.filesMatching(glob));
    if (RootPaths.isInstalled(pattern)) {
      return files.isEmpty()
          ? unread(
              "`" + fixedPart(pattern) + "` lies in an installed package",
              "Install it, and name its step files in `definitions`.")
          : new Matches(List.copyOf(files), List.of());
    }
    var unread = new ArrayList<Unread>();
    for (Skipped entry : workspace.skipped()) {
      boolean leadsToMatches = RootPaths.isWithin(glob.prefix(), entry.path());
      if (!leadsToMatches && !entry.path().startsWith(glob.prefix())) {
        continue;
      }
      if (entry.reason() == Skipped.Reason.SYMBOLIC_LINK) {
        Optional<String> target = workspace.realPath(entry.path());
        if (target.isPresent()) {
          files.addAll(behindLink(entry.path(), target.get(), glob));
        } else if (leadsToMatches
            || glob.matches(entry.path())
            || glob.matches(entry.path() + "/any.js")) {
          unread.add(new Unread(entry.path() + " is a link to nothing under the root", WIDEN_ROOT));
        }
      } else if (!entry.isDeliberate() && (leadsToMatches || isIgnoredMatch(entry, glob))) {
        unread.add(new Unread(entry.describe(), entry.remedy()));
      }
    }
    return new Matches(List.copyOf(files), unread);
  }

  private boolean isIgnoredMatch(Skipped entry, Glob glob) {
    return entry.reason() == Skipped.Reason.IGNORED_BY_GIT
        && (Scripts.isScript(entry.path()) || Workspace.isNamedLikeFeature(entry.path()))
        && glob.matches(entry.path())
        && !isCompiled(entry.path());
  }

  private List<String> behindLink(String link, String target, Glob glob) {
    List<String> files =
        workspace.isListed(target) ? List.of(target) : workspace.filesUnder(target);
    return files.stream()
        .filter(file -> glob.matches(RootPaths.join(link, RootPaths.relative(file, target))))
        .toList();
  }

  /** A pattern up to its first wildcard. */
  static String fixedPart(String pattern) {
    return pattern.replaceFirst("(?s)/?[*{].*", "");
  }

  private static Matches unread(String reason, String remedy) {
    return new Matches(List.of(), List.of(new Unread(reason, remedy)));
  }
}
