package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.query.Problem;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.diagnostics.Label;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Analyzes a folder with its open files. One that stops parsing stands as it last did. */
final class BufferAnalysis {
  private final AnalysisSession session;
  private final Map<String, Lines> inSession = new HashMap<>();
  private final Map<String, Lines> lastGood = new HashMap<>();
  private final Map<String, Snapshot.SyntaxError> errors = new HashMap<>();

  /** The open files that have held definitions, which a syntax error can hide without a trace. */
  private final Set<String> stepFiles = new HashSet<>();

  BufferAnalysis(AnalysisSession session) {
    this.session = session;
  }

  /** The steps and their problems, without those of the slower rules. */
  Snapshot analyze(Map<String, Document> open) {
    lastGood.keySet().retainAll(open.keySet());
    stepFiles.retainAll(open.keySet());
    errors.entrySet().removeIf(error -> !stillHolds(error.getValue(), open.get(error.getKey())));
    StepIndex steps = index(open);
    int known = errors.size();
    for (String path : inSession.keySet()) {
      Document document = Objects.requireNonNull(open.get(path));
      if (errors.containsKey(path)) {
        continue;
      }
      Optional<Label> error = syntaxError(steps, path);
      if (error.isEmpty()) {
        lastGood.put(path, document.lines());
      } else if (document.saved()) {
        // What is saved is what CI sees, and the syntax may be one that we will never read.
        lastGood.remove(path);
      } else if (lastGood.containsKey(path)) {
        errors.put(path, new Snapshot.SyntaxError(document.lines(), error.get()));
      }
    }
    if (errors.size() > known) {
      steps = index(open);
    }
    return new Snapshot(
        steps,
        Problem.in(session.judgeSteps()),
        Map.copyOf(inSession),
        new ConcurrentHashMap<>(),
        Map.copyOf(errors));
  }

  /** Takes a file's text on opening as good, until an analysis shows otherwise. */
  void opened(String path, Lines text) {
    lastGood.putIfAbsent(path, text);
  }

  private Optional<Label> syntaxError(StepIndex steps, String path) {
    Optional<Label> known = steps.files().syntaxError(path);
    if (!steps.definitionsIn(path).isEmpty()) {
      stepFiles.add(path);
    }
    return known.isEmpty() && stepFiles.contains(path) ? steps.files().sourceError(path) : known;
  }

  private static boolean stillHolds(Snapshot.SyntaxError error, @Nullable Document document) {
    return document != null && !document.saved() && document.lines().equals(error.text());
  }

  private StepIndex index(Map<String, Document> open) {
    for (String path : List.copyOf(inSession.keySet())) {
      if (!open.containsKey(path)) {
        inSession.remove(path);
        change(() -> session.revert(path));
      }
    }
    open.forEach(
        (path, document) -> {
          Lines text =
              errors.containsKey(path)
                  ? Objects.requireNonNull(lastGood.get(path))
                  : document.lines();
          Lines before = inSession.put(path, text);
          if (before == null || !before.text().equals(text.text())) {
            change(() -> session.edit(path, text.text()));
          }
        });
    return session.steps();
  }

  private static void change(Runnable edit) {
    try {
      edit.run();
    } catch (IllegalArgumentException _) {
      // The buffer shows a folder or the like, which is nothing to analyze.
    }
  }
}
