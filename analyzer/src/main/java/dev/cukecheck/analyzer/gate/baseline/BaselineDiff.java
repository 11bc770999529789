package dev.cukecheck.analyzer.gate.baseline;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run has that a baseline lacks, and which entries of the baseline it no longer needs. */
public final class BaselineDiff {
  /**
   * What a run has to set against a baseline.
   *
   * @param faults confirmed or not, without the suppressed ones
   * @param excusedLinks definitions of one fault whose likeness to each other is suppressed
   */
  public record Current(
      Suite suite, List<Fault> faults, List<Gap> gaps, List<List<StepDefinition>> excusedLinks) {}

  private final Baseline baseline;
  private final Current current;
  private final List<Gap> newGaps;
  private @Nullable Set<String> patterns;

  // By identity, since two faults or entries can be equal in every field.
  private final IdentityHashMap<Fault, List<StepDefinition>> newFaults = new IdentityHashMap<>();
  private final IdentityHashMap<BaselineEntry, BaselineEntry> needed = new IdentityHashMap<>();
  private final Set<GapEntry> openGaps = Collections.newSetFromMap(new IdentityHashMap<>());

  public BaselineDiff(Baseline baseline, Current current) {
    this.baseline = baseline;
    this.current = current;
    match(baseline.confirmed().stream(), Fault::isConfirmed);
    Stream<BaselineEntry> spare =
        baseline.confirmed().stream()
            .filter(entry -> PairRules.include(entry.rule()) || !needed.containsKey(entry));
    match(Stream.concat(baseline.unconfirmed().stream(), spare), fault -> !fault.isConfirmed());
    newGaps =
        unmatched(
            baseline.gaps(),
            current.gaps(),
            GapEntry::of,
            GapEntry::effect,
            List.of(
                GapEntry::equals,
                (then, now) -> then.file().equals(now.file()),
                (then, now) -> then.cause().equals(now.cause())),
            openGaps::add);
  }

  public boolean isNew(Fault fault) {
    return newFaults.containsKey(fault);
  }

  /** The definitions by which a new fault enlarges an accepted group. */
  public List<StepDefinition> newcomers(Fault fault) {
    return newFaults.getOrDefault(fault, List.of());
  }

  public List<Gap> newGaps() {
    return newGaps;
  }

  /** Whether the baseline has a gap of this kind in the same file. */
  public boolean hadOneLike(Gap gap) {
    GapEntry now = GapEntry.of(gap);
    return baseline.gaps().stream()
        .anyMatch(then -> then.kind().equals(now.kind()) && then.file().equals(now.file()));
  }

  public List<GapEntry> closedGaps() {
    return baseline.gaps().stream().filter(gap -> !openGaps.contains(gap)).toList();
  }

  /** The baseline without what has been fixed, but for the entries that are to be kept anyway. */
  public Baseline pruned(Predicate<BaselineEntry> keep) {
    UnaryOperator<List<BaselineEntry>> prune =
        entries ->
            entries.stream()
                .flatMap(entry -> Stream.ofNullable(keep.test(entry) ? entry : needed.get(entry)))
                .toList();
    return new Baseline(
        prune.apply(baseline.confirmed()),
        prune.apply(baseline.unconfirmed()),
        baseline.gaps().stream().filter(openGaps::contains).toList(),
        baseline.recordsGaps());
  }

  private void match(Stream<BaselineEntry> entries, Predicate<Fault> selected) {
    Map<String, List<BaselineEntry>> byRule = entries.collect(groupingBy(BaselineEntry::rule));
    current.faults().stream()
        .filter(selected)
        .collect(groupingBy(fault -> fault.finding().rule()))
        .forEach((rule, faults) -> match(rule, byRule.getOrDefault(rule, List.of()), faults));
  }

  private void match(String rule, List<BaselineEntry> entries, List<Fault> faults) {
    Function<StepDefinition, Member> member =
        PairRules.isAdvice(rule)
            ? new FormerSpellings(entries, faults, this::patterns)::of
            : Member::of;
    if (PairRules.include(rule)) {
      var groups = new AcceptedGroups(entries, member);
      groups.findNew(faults, current.excusedLinks(), newFaults::put);
      groups.forEachRemainder((entry, rest) -> needed.merge(entry, rest, (_, _) -> entry));
      return;
    }
    unmatched(
            entries,
            faults,
            fault -> BaselineEntry.of(fault, member),
            entry -> entry.subject().isEmpty() ? entry.patterns() : entry.subject(),
            List.of(
                BaselineEntry::equals,
                (then, now) -> then.patterns().equals(now.patterns()),
                // A step that matches fewer definitions than it did is no worse.
                (then, now) ->
                    then.definitions().size() > now.definitions().size()
                        && then.patterns().containsAll(now.patterns())),
            entry -> needed.put(entry, entry))
        .forEach(fault -> newFaults.put(fault, List.of()));
  }

  private Set<String> patterns() {
    if (patterns == null) {
      patterns =
          current.suite().definitions().stream()
              .map(one -> Member.of(one).pattern())
              .collect(toSet());
    }
    return patterns;
  }

  /**
   * The items that are left once each entry has covered at most one with the same key. The tests go
   * from strict to lenient, so that the item left over is the one that was added.
   */
  private static <E, T> List<T> unmatched(
      List<E> entries,
      List<T> items,
      Function<T, E> asEntry,
      Function<E, Object> key,
      List<BiPredicate<E, E>> tests,
      Consumer<E> used) {
    Map<Object, List<E>> unused = entries.stream().collect(groupingBy(key));
    List<T> open = items;
    for (BiPredicate<E, E> covers : tests) {
      var left = new ArrayList<T>();
      for (T item : open) {
        E now = asEntry.apply(item);
        List<E> candidates = unused.getOrDefault(key.apply(now), List.of());
        IntStream.range(0, candidates.size())
            .filter(i -> covers.test(candidates.get(i), now))
            .findFirst()
            .ifPresentOrElse(i -> used.accept(candidates.remove(i)), () -> left.add(item));
      }
      open = left;
    }
    return open;
  }
}
