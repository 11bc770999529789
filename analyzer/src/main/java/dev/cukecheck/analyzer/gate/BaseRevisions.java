package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.git.History;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The revisions that a comparison names. Each commit is read once, and without any, JGit is never
 * loaded.
 */
final class BaseRevisions implements AutoCloseable {
  private final Workspace files;
  private final Supplier<Scan> today;
  private final Configuration configuration;
  private final Map<String, BaseRevision> byCommit = new HashMap<>();
  private @Nullable History history;

  /** No rule need have run on today's scan. */
  BaseRevisions(Workspace files, Supplier<Scan> today, Configuration configuration) {
    this.files = files;
    this.today = today;
    this.configuration = configuration;
  }

  /** Reads the revision that the comparison will ask for first, and says whether that worked. */
  boolean readAhead(Comparison comparison) {
    String baseline = comparison.baselineRef();
    try {
      at(
          baseline != null
              ? history().commit(baseline)
              : history().requireMergeBase(Objects.requireNonNull(comparison.changedSince())));
      return true;
    } catch (CannotCheckException _) {
      // The comparison meets the same failure, and reports it in its turn.
      return false;
    }
  }

  /**
   * The revision and, if the branch left it earlier, last of all the merge base: what has been
   * fixed upstream since then is not this branch's doing.
   */
  List<BaseRevision> baselines(String ref, RunMessages messages) {
    String commit = history().commit(ref);
    at(commit).explainLimits(ref, configuration.policy().failOnIncomplete(), messages);
    return Stream.concat(Stream.of(commit), history().mergeBase(commit).stream())
        .distinct()
        .map(this::at)
        .toList();
  }

  /** The merge base from which changes are counted. */
  BaseRevision mergeBase(String ref, RunMessages messages) {
    BaseRevision base = at(history().requireMergeBase(ref));
    base.explainLimits(ref, false, messages);
    if (!base.hasAnyChanged()) {
      messages.remark("no analyzed file has changed since `" + ref + "`");
    }
    return base;
  }

  @Override
  public void close() {
    if (history != null) {
      history.close();
    }
  }

  private BaseRevision at(String commit) {
    return byCommit.computeIfAbsent(
        commit, _ -> history().read(commit, files.tree(), tree -> analyze(files.over(tree))));
  }

  /** Only after today's files, so that all that is unchanged has been parsed and compiled. */
  private BaseRevision analyze(Workspace then) {
    Scan now = today.get();
    return new BaseRevision(now.analyzer().apply(then), now, configuration);
  }

  private History history() {
    if (history == null) {
      history = History.of(configuration.root());
    }
    return history;
  }
}
