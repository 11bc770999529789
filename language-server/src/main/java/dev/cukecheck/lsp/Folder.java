package dev.cukecheck.lsp;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.PortablePath;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A workspace folder, which one thread analyzes again after each change. An edit cancels the work
 * under way. A change on disk waits its turn, so that a busy build can't starve the editor.
 */
final class Folder implements AutoCloseable {
  /** The rules that compare definitions wait for a pause in the typing. */
  private static final Duration PAUSE = Duration.ofMillis(250);

  /** A branch switch or a build changes many files, one after another. */
  private static final Duration DISK_SETTLES = Duration.ofMillis(100);

  final Path root;
  private final Listener listener;
  private final AnalysisSession session;
  private final BufferAnalysis buffers;
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("folder").daemon().factory());

  /** The slower rules are slow to notice a cancellation too, and an edit must not wait for that. */
  private final ScheduledExecutorService slowThread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("slow rules").daemon().factory());

  private final Map<String, Document> open = new HashMap<>();
  private long edits;
  private boolean diskChanged;
  private volatile boolean failing;
  private List<String> obstacles = List.of();
  private @Nullable Snapshot latest;
  private Turn last = new Turn(new CompletableFuture<>(), new CompletableFuture<>());

  /** The last full analysis, with only the problems that the slower rules added. */
  private @Nullable Snapshot slowProblems;

  /** The work that a change calls for: first on the steps, and then with every rule. */
  private record Turn(CompletableFuture<Boolean> steps, CompletableFuture<Boolean> all) {
    void end() {
      steps.complete(true);
      all.complete(true);
    }
  }

  /** Hears of results, on the folder's thread. */
  interface Listener {
    /** What steps run may have changed, in any file. */
    void stepsChanged();

    /** An analysis that started at this time has ended, well or not. */
    void diskRead(Folder folder, Instant started);

    /** All that is wrong, from one or two analyses. */
    void problemsFound(Folder folder, List<View> views);

    void failed(Folder folder, String message, boolean again);

    void warn(String message);
  }

  Folder(Path root, Listener listener) {
    this.root = root;
    this.listener = listener;
    session = AnalysisSession.open(root);
    buffers = new BufferAnalysis(session);
  }

  /** The path from the root, if a file lies under it. */
  Optional<String> pathOf(Path file) {
    return file.startsWith(root) && !file.equals(root)
        ? Optional.of(PortablePath.from(root, file))
        : Optional.empty();
  }

  /** Takes a file's new text, or null once it is closed. */
  synchronized void update(String path, @Nullable Document document) {
    if (document == null) {
      open.remove(path);
      diskChanged = true;
    } else if (open.put(path, document) == null) {
      thread.execute(() -> buffers.opened(path, document.lines()));
    }
    edits++;
    session.cancel();
    analyzeAfter(Duration.ZERO);
  }

  /** Reads the disk again. */
  synchronized void reload() {
    if (!diskChanged) {
      diskChanged = true;
      analyzeAfter(latest == null ? Duration.ZERO : DISK_SETTLES);
    }
  }

  /** Whether the analysis might read a file or folder under the root. */
  boolean mayRead(Path entry) {
    return view()
        .flatMap(view -> pathOf(entry).map(view.steps().files()::mayRead))
        .orElseGet(() -> !pathOf(entry).orElse("").matches("(.*/)?(\\.git|node_modules)(/.*)?"));
  }

  /** The last finished analysis. */
  synchronized Optional<View> view() {
    return Optional.ofNullable(latest).map(this::viewOf);
  }

  /** The analysis that has seen every change so far, or the last one if that fails. */
  synchronized CompletableFuture<Optional<View>> currentView() {
    return last.steps().thenApply(_ -> view());
  }

  /** Completes when every rule has seen every change so far. */
  synchronized CompletableFuture<?> settled() {
    return last.all().copy();
  }

  /** Asks the session once it has every change. A further edit cancels the question. */
  synchronized <R> CompletableFuture<R> ask(BiFunction<AnalysisSession, View, R> question) {
    long asked = edits;
    return last.steps()
        .thenApplyAsync(
            _ -> {
              requireNoEditSince(asked);
              View view =
                  view().orElseThrow(() -> new CannotCheckException("nothing was analyzed"));
              R answer = question.apply(session, view);
              requireNoEditSince(asked);
              return answer;
            },
            thread);
  }

  @Override
  public synchronized void close() {
    session.close();
    last.end();
    thread.shutdownNow();
    slowThread.shutdownNow();
  }

  private synchronized void requireNoEditSince(long asked) {
    if (edits != asked) {
      throw new CancellationException();
    }
  }

  private synchronized View viewOf(Snapshot snapshot) {
    return new View(root, snapshot, Map.copyOf(open));
  }

  private void analyzeAfter(Duration delay) {
    Turn before = last;
    var turn = new Turn(new CompletableFuture<>(), new CompletableFuture<>());
    // Whoever waits for a turn that is passed over gets the result of a later one.
    var _ = turn.steps().thenAccept(before.steps()::complete);
    var _ = turn.all().thenAccept(before.all()::complete);
    last = turn;
    schedule(thread, turn, delay, () -> analyzeSteps(turn));
  }

  private synchronized void schedule(
      ScheduledExecutorService on, Turn turn, Duration delay, Runnable work) {
    if (!on.isShutdown()) {
      var _ = on.schedule(() -> attempt(turn, work), delay.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private void attempt(Turn turn, Runnable work) {
    try {
      if (isLast(turn)) {
        work.run();
      }
    } catch (CancellationException _) {
      // The edit that cancelled it has its own turn.
    } catch (RuntimeException | Error e) {
      listener.failed(this, Failures.describe(e), failing);
      failing = true;
      turn.end();
    }
  }

  private void analyzeSteps(Turn turn) {
    Instant started = Instant.now();
    Map<String, Document> documents;
    synchronized (this) {
      documents = Map.copyOf(open);
      if (diskChanged) {
        diskChanged = false;
        session.reload();
      }
    }
    try {
      Snapshot steps = buffers.analyze(documents);
      failing = false;
      publish(steps, slowProblems);
      listener.stepsChanged();
      turn.steps().complete(true);
      schedule(slowThread, turn, PAUSE, () -> analyzeAll(turn, steps));
      HeapTrimmer.trimIfGrown();
    } finally {
      // Even after a failure the disk must be watched, or mending its cause would go unnoticed.
      listener.diskRead(this, started);
    }
  }

  private void analyzeAll(Turn turn, Snapshot steps) {
    Verdict verdict = session.judge();
    schedule(thread, turn, Duration.ZERO, () -> publishAll(turn, steps, verdict));
  }

  private void publishAll(Turn turn, Snapshot steps, Verdict verdict) {
    List<String> told = obstacles;
    obstacles = Problem.obstaclesIn(verdict);
    obstacles.stream().filter(one -> !told.contains(one)).findFirst().ifPresent(listener::warn);
    Snapshot all = steps.with(Problem.in(verdict));
    Set<Finding> quick = steps.problems().stream().map(Problem::finding).collect(toSet());
    slowProblems =
        all.with(all.problems().stream().filter(one -> !quick.contains(one.finding())).toList());
    publish(all, null);
    turn.end();
  }

  private void publish(Snapshot newest, @Nullable Snapshot older) {
    synchronized (this) {
      latest = newest;
    }
    listener.problemsFound(
        this,
        Stream.concat(Stream.of(newest), Stream.ofNullable(older)).map(this::viewOf).toList());
  }

  private synchronized boolean isLast(Turn turn) {
    return turn.equals(last);
  }
}
