package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.git.History;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The revisions that a comparison names. Each commit is analyzed once, and without any, JGit is
 * never loaded.
 *
 * @param baselines the baseline's revision and, if the branch left it earlier, last of all the
 *     merge base: what has been fixed upstream since then is not this branch's doing
 * @param changedSince the merge base from which changes are counted
 */
record BaseRevisions(List<Revision> baselines, Optional<Revision> changedSince) {

  static BaseRevisions of(
      Comparison comparison, Scan today, Configuration configuration, RunMessages messages) {
    String baselineRef = comparison.baselineRef();
    String changedRef = comparison.changedSince();
    if (!comparison.needsHistory()) {
      return new BaseRevisions(List.of(), Optional.empty());
    }
    try (History history = History.of(configuration.root())) {
      Map<String, Revision> scanned = new HashMap<>();
      Function<String, Revision> revision =
          commit ->
              scanned.computeIfAbsent(
                  commit, _ -> Revision.scan(history, commit, today, configuration));
      var baselines = new ArrayList<Revision>();
      if (baselineRef != null) {
        String commit = history.commit(baselineRef);
        baselines.add(revision.apply(commit));
        baselines
            .getFirst()
            .explainLimits(baselineRef, configuration.policy().failOnIncomplete(), messages);
        history
            .mergeBase(commit)
            .filter(base -> !base.equals(commit))
            .map(revision)
            .ifPresent(baselines::add);
      }
      if (changedRef == null) {
        return new BaseRevisions(baselines, Optional.empty());
      }
      Revision base = revision.apply(history.requireMergeBase(changedRef));
      base.explainLimits(changedRef, false, messages);
      if (base.changed().isEmpty()) {
        messages.remark("no analyzed file has changed since `" + changedRef + "`");
      }
      return new BaseRevisions(baselines, Optional.of(base));
    }
  }
}
