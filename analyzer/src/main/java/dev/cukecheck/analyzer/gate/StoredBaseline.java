package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Policy;
import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.baseline.BaselineDiff;
import dev.cukecheck.analyzer.gate.baseline.BaselineEntry;
import dev.cukecheck.analyzer.gate.baseline.BaselineFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Compares a run with the baseline file, and updates or prunes that file on request. */
record StoredBaseline(
    Path name, Configuration configuration, BaselineDiff.Current current, RunMessages messages) {

  /** Writes a baseline that accepts everything; empty if that was refused. */
  Optional<Additions> update() {
    if (refusesToWrite()) {
      return Optional.empty();
    }
    Baseline old = file().readOrEmpty();
    Baseline updated = Baseline.of(current.faults(), current.gaps());
    file().write(updated);

    var diff = new BaselineDiff(old, current);
    Stream<String> added =
        Stream.concat(
            current.faults().stream()
                .filter(diff::isNew)
                .map(fault -> label(fault.finding().rule(), fault.isConfirmed())),
            diff.newGaps().stream().map(_ -> "gap"));
    messages.remark(
        "%s was written: it adds %s, and drops %s"
            .formatted(name, tally(added), tally(dropped(old, diff.pruned(_ -> false)))));
    return Optional.of(Additions.toFile(updated, new BaselineDiff(updated, current)));
  }

  /** What the stored baseline lacks. Its stale entries get a notice, or are removed. */
  Additions compare(boolean prune) {
    Baseline baseline = file().read();
    if (baseline.hadFeatures()) {
      InputChecks.requireFeaturesAsIn(name.toString(), current.suite(), policy(), messages);
    }
    var diff = new BaselineDiff(baseline, current);
    Set<String> unread = diff.newGaps().stream().map(gap -> gap.span().path()).collect(toSet());
    Baseline pruned = diff.pruned(entry -> wasNotChecked(entry, unread));
    String stale = tally(dropped(baseline, pruned));
    boolean hasStale = !pruned.equals(baseline);
    if (prune && !refusesToWrite()) {
      if (hasStale) {
        file().write(pruned);
      }
      messages.remark(
          name + (hasStale ? " was pruned: it drops " + stale : " has nothing to prune"));
    } else if (hasStale && messages.obstacles().isEmpty()) {
      messages.remark(
          "%s accepts what this run no longer finds (%s); --prune-baseline removes that"
              .formatted(name, stale));
    }
    if (!baseline.recordsGaps() && !current.gaps().isEmpty()) {
      messages.remark(
          name
              + " is of version 1 and records no gaps, so only a syntax error counts as a new one;"
              + " --update-baseline records them");
    }
    return Additions.toFile(baseline, diff);
  }

  private BaselineFile file() {
    return new BaselineFile(configuration.root(), name);
  }

  private Policy policy() {
    return configuration.policy();
  }

  /** Whether the entry's finding may be missing for another reason than that it was fixed. */
  private boolean wasNotChecked(BaselineEntry entry, Set<String> unreadFiles) {
    return !configuration.judgedRules().containsKey(entry.rule())
        || unreadFiles.contains(entry.file())
        || entry.definitions().stream().anyMatch(member -> unreadFiles.contains(member.file()));
  }

  private boolean refusesToWrite() {
    String why;
    if (!messages.obstacles().isEmpty()) {
      why = "mend the errors first";
    } else if (current.suite().definitions().isEmpty()) {
      why = "it found no definitions";
    } else if (!InputChecks.hasSteps(current.suite()) && policy().expectsFeatures()) {
      why = "it read no features. For a suite that has none, set `requireFeatures` to false";
    } else {
      return false;
    }
    messages.add(
        !policy().fromCukeDedup(),
        name + " was NOT written, since it would lack what this run missed: " + why);
    return true;
  }

  /** A label for each entry that pruning removed or shortened. */
  private static Stream<String> dropped(Baseline whole, Baseline pruned) {
    return Stream.of(
            dropped(whole.confirmed(), pruned.confirmed()).map(one -> label(one.rule(), true)),
            dropped(whole.unconfirmed(), pruned.unconfirmed()).map(one -> label(one.rule(), false)),
            dropped(whole.gaps(), pruned.gaps()).map(_ -> "gap"))
        .flatMap(labels -> labels);
  }

  private static <E> Stream<E> dropped(List<E> all, List<E> kept) {
    Set<E> same = Collections.newSetFromMap(new IdentityHashMap<>());
    same.addAll(kept);
    return all.stream().filter(entry -> !same.contains(entry));
  }

  private static String label(String rule, boolean confirmed) {
    return confirmed ? rule : "unconfirmed " + rule;
  }

  private static String tally(Stream<String> labels) {
    Map<String, Long> counts = labels.collect(groupingBy(one -> one, TreeMap::new, counting()));
    return counts.isEmpty()
        ? "nothing"
        : counts.entrySet().stream()
            .map(
                one ->
                    one.getKey().equals("gap")
                        ? count(one.getValue(), "gap")
                        : one.getValue() + " " + one.getKey())
            .collect(joining(", "));
  }
}
