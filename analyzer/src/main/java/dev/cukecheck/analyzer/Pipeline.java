package dev.cukecheck.analyzer;

import dev.cukecheck.analyzer.assembly.PlannedScopes;
import dev.cukecheck.analyzer.assembly.ScopePlanner;
import dev.cukecheck.analyzer.assembly.SuiteAssembler;
import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.Rule;
import dev.cukecheck.analyzer.rules.RuleContext;
import dev.cukecheck.analyzer.rules.Rules;
import dev.cukecheck.analyzer.runs.StreamSuite;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.ParseCache;
import dev.cukecheck.analyzer.source.Reusable;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Suite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stages from one version of the files to its findings. Each runs once, when first needed. */
final class Pipeline {
  private final Settings settings;
  private final Caches caches;
  private final @Nullable Path stream;
  private final Stage<Workspace> workspace;
  private final Stage<Suite> suite = new Stage<>(this::read);
  private final Stage<Matches> matches = new Stage<>(this::match);
  private final Stage<Analysis> stepAnalysis = new Stage<>(() -> check(Rules.ofSteps()));
  private final Stage<Analysis> analysis =
      new Stage<>(() -> check(Rules.comparing()).and(stepAnalysis.get()));

  /** What the pipelines of one session pass on to each other. */
  static final class Caches {
    final ParseCache parses;
    private final Reusable<PlannedScopes> plan = new Reusable<>();
    private volatile @Nullable Workspace listed;

    /** For its compiled patterns, and the texts that they were tried on. */
    private volatile @Nullable Matches latest;

    Caches() {
      parses = new ParseCache();
    }

    /** Without the plan, which may rest on jars outside the root, whose changes we can't see. */
    Caches(Caches earlier) {
      parses = earlier.parses;
      latest = earlier.latest;
    }

    private Workspace list(FileTree files, Settings settings) {
      Workspace earlier = listed;
      Workspace made =
          earlier == null ? new Workspace(files, settings, parses) : earlier.next(files, settings);
      listed = made;
      return made;
    }
  }

  /** With a stream, the definitions are those of that run. */
  Pipeline(FileTree files, Settings settings, Caches caches, @Nullable Path stream) {
    this(() -> caches.list(files, settings), settings, caches, stream);
  }

  private Pipeline(
      Supplier<Workspace> workspace, Settings settings, Caches caches, @Nullable Path stream) {
    this.workspace = new Stage<>(workspace);
    this.settings = settings;
    this.caches = caches;
    this.stream = stream;
  }

  Workspace workspace() {
    return workspace.get();
  }

  Suite suite() {
    workspace();
    return suite.get();
  }

  Matches matches() {
    suite();
    return matches.get();
  }

  Scan scan() {
    matches();
    return scan(analysis.get());
  }

  /** Without the rules that compare definitions with each other, which take the longest. */
  Scan scanOfSteps() {
    matches();
    return scan(stepAnalysis.get());
  }

  Scan scanWithoutRules() {
    return scan(check(List.of()));
  }

  private Scan scan(Analysis found) {
    var timings = new Scan.Timings(workspace.time, suite.time, matches.time.plus(analysis.time));
    return new Scan(
        workspace(),
        found,
        timings,
        earlier -> new Pipeline(() -> earlier, settings, caches, null).scanWithoutRules());
  }

  boolean readsStream() {
    return stream != null;
  }

  boolean hasReadEverything() {
    return suite.result != null;
  }

  private Suite read() {
    Workspace files = workspace();
    PlannedScopes plan =
        caches.plan.get(files, seen -> ScopePlanner.plan(seen, settings, Frontends.all()));
    Suite read = SuiteAssembler.assemble(files, settings, plan);
    return stream == null ? read : StreamSuite.read(files, read, settings, stream);
  }

  private Matches match() {
    Matches earlier = caches.latest;
    Matches made =
        earlier == null ? Matches.of(suite(), settings) : earlier.next(suite(), settings);
    caches.latest = made;
    return made;
  }

  private Analysis check(List<Rule> rules) {
    return Rules.run(rules, new RuleContext(matches(), settings));
  }

  private static final class Stage<T> {
    private final Supplier<T> work;
    volatile @Nullable T result;
    volatile Duration time = Duration.ZERO;

    Stage(Supplier<T> work) {
      this.work = work;
    }

    synchronized T get() {
      WorkerPool.checkCancelled();
      T known = result;
      if (known == null) {
        long start = System.nanoTime();
        known = work.get();
        time = Duration.ofNanos(System.nanoTime() - start);
        result = known;
      }
      return known;
    }
  }
}
