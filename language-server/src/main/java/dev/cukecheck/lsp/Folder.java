package dev.cukecheck.lsp;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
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
 * A workspace folder, which one thread analyzes again after each change. A change cancels the work
 * on the one before it.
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

  private final Map<String, Document> open = new HashMap<>();
  private long changes;
  private boolean diskChanged;
  private boolean failing;
  private @Nullable Snapshot latest;
  private CompletableFuture<Boolean> current = new CompletableFuture<>();
  private CompletableFuture<Boolean> settled = new CompletableFuture<>();

  /** The last full analysis, with only the problems that the slower rules added. */
  private @Nullable Snapshot slowProblems;

  /** Hears of results, on the folder's thread. */
  interface Listener {
    /** The steps have been analyzed, and the problems of the slower rules are yet to come. */
    void stepsAnalyzed(Folder folder, Instant started);

    /** All that is wrong, from one or two analyses. */
    void problemsFound(Folder folder, List<View> views);

    void failed(Folder folder, String message, boolean again);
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
        ? Optional.of(
            root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/"))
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
    analyzeAfter(Duration.ZERO);
  }

  /** Reads the disk again. */
  synchronized void reload() {
    diskChanged = true;
    analyzeAfter(latest == null ? Duration.ZERO : DISK_SETTLES);
  }

  /** Whether the analysis might read the entries of a folder under the root. */
  boolean mayRead(Path folder) {
    return view()
        .flatMap(view -> pathOf(folder).map(view.steps().files()::mayRead))
        .orElseGet(() -> !pathOf(folder).orElse("").matches("(.*/)?(\\.git|node_modules)(/.*)?"));
  }

  /** The last finished analysis. */
  synchronized Optional<View> view() {
    return Optional.ofNullable(latest).map(this::viewOf);
  }

  /** The analysis that has seen every change so far, or the last one if that fails. */
  synchronized CompletableFuture<Optional<View>> currentView() {
    return current.thenApply(_ -> view());
  }

  /** Completes when every rule has seen every change so far. */
  synchronized CompletableFuture<?> settled() {
    return settled.copy();
  }

  /** Asks the session once it has every change. A further change cancels the question. */
  <R> CompletableFuture<R> ask(BiFunction<AnalysisSession, View, R> question) {
    return currentView()
        .thenApplyAsync(
            _ -> {
              long asked = upToDate();
              View view =
                  view().orElseThrow(() -> new CannotCheckException("nothing was analyzed"));
              R answer = question.apply(session, view);
              if (upToDate() != asked) {
                throw new CancellationException();
              }
              return answer;
            },
            thread);
  }

  @Override
  public synchronized void close() {
    changes++;
    session.close();
    thread.shutdownNow();
    current.complete(false);
    settled.complete(false);
  }

  private synchronized long upToDate() {
    if (!current.isDone()) {
      throw new CancellationException();
    }
    return changes;
  }

  private synchronized View viewOf(Snapshot snapshot) {
    return new View(root, snapshot, Map.copyOf(open));
  }

  private void analyzeAfter(Duration delay) {
    long change = ++changes;
    session.cancel();
    current = current.isDone() ? new CompletableFuture<>() : current;
    settled = settled.isDone() ? new CompletableFuture<>() : settled;
    schedule(change, delay, () -> analyzeSteps(change));
  }

  private synchronized void schedule(long change, Duration delay, Runnable work) {
    if (!thread.isShutdown()) {
      var _ = thread.schedule(() -> attempt(change, work), delay.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private void attempt(long change, Runnable work) {
    try {
      if (isLast(change)) {
        work.run();
      }
    } catch (CancellationException _) {
      // The change that cancelled it has its own turn.
    } catch (RuntimeException | Error e) {
      listener.failed(this, Failures.describe(e), failing);
      failing = true;
      complete(change, true);
    }
  }

  private void analyzeSteps(long change) {
    Instant started = Instant.now();
    Map<String, Document> documents;
    synchronized (this) {
      documents = Map.copyOf(open);
      if (diskChanged) {
        session.reload();
        diskChanged = false;
      }
    }
    Snapshot steps = buffers.analyze(documents);
    failing = false;
    synchronized (this) {
      latest = steps;
    }
    listener.problemsFound(
        this,
        Stream.concat(Stream.of(steps), Stream.ofNullable(slowProblems))
            .map(this::viewOf)
            .toList());
    complete(change, false);
    listener.stepsAnalyzed(this, started);
    schedule(change, PAUSE, () -> analyzeAll(change, steps));
  }

  private void analyzeAll(long change, Snapshot steps) {
    Snapshot all = steps.with(Problem.in(session.judge()));
    Set<Finding> quick = steps.problems().stream().map(Problem::finding).collect(toSet());
    slowProblems =
        all.with(all.problems().stream().filter(one -> !quick.contains(one.finding())).toList());
    synchronized (this) {
      latest = all;
    }
    listener.problemsFound(this, List.of(viewOf(all)));
    complete(change, true);
  }

  private synchronized boolean isLast(long change) {
    return change == changes;
  }

  private synchronized void complete(long change, boolean everything) {
    if (isLast(change)) {
      current.complete(true);
      if (everything) {
        settled.complete(true);
      }
    }
  }
}
