package dev.cukecheck.analyzer.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The findings or gaps that have one cause, as one entry of a report that people read.
 *
 * @param places where each of them stands
 * @param finding the first of them, worded for all; asking for it may search for a hint
 * @param definitions those of the first
 * @param reason why it is accepted, if it is
 */
record CauseEntry(
    Level level,
    String rule,
    List<Span> places,
    Supplier<Finding> finding,
    List<StepDefinition> definitions,
    Optional<String> reason) {

  /** By level and then by rule. Likely bugs come first, and then the causes of most findings. */
  static List<CauseEntry> of(Verdict verdict, List<JudgedFault> faults) {
    List<CauseEntry> ranked =
        groups(faults, CauseEntry::cause).stream()
            .sorted(
                comparing((List<JudgedFault> group) -> isLikelyBug(group.getFirst()))
                    .thenComparingInt(List::size)
                    .reversed())
            .map(CauseEntry::ofFaults)
            .toList();
    Stream<CauseEntry> findings = groups(ranked, CauseEntry::kind).stream().flatMap(List::stream);
    Set<Gap> added = Set.copyOf(verdict.newGaps());
    Function<Gap, Object> cause =
        gap -> List.of(gap.cause(), added.contains(gap), reason(gap, verdict));
    Stream<CauseEntry> gaps =
        groups(Gaps.inOrder(verdict), cause).stream()
            .map(group -> ofGaps(group, added.contains(group.getFirst()), verdict));
    return Stream.concat(findings, gaps).sorted(comparing(CauseEntry::level)).toList();
  }

  /** The first entry of each rule, then the second, and so on: no rule crowds the others out. */
  static List<CauseEntry> inTurns(List<CauseEntry> entries) {
    var taken = new HashMap<Object, Integer>();
    var turns = new IdentityHashMap<CauseEntry, Integer>();
    entries.forEach(one -> turns.put(one, taken.merge(one.kind(), 1, Integer::sum)));
    return entries.stream()
        .sorted(
            comparingInt((CauseEntry one) -> one.level == Level.ERROR ? 0 : 1)
                .thenComparingInt(one -> turns.getOrDefault(one, 0)))
        .toList();
  }

  /** The places after the first, such as "line 2, b:9 and 40 more"; empty if there are none. */
  String otherPlaces(int most) {
    String file = places.getFirst().path();
    int more = places.size() - 1 - most;
    return places.stream()
            .skip(1)
            .limit(most)
            .map(span -> span.path().equals(file) ? "line " + span.line() : span.place())
            .collect(joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }

  boolean isGap() {
    return rule.equals(Gaps.NAME);
  }

  private Object kind() {
    return List.of(level, rule);
  }

  private static Object cause(JudgedFault judged) {
    Finding finding = judged.finding();
    return judged
        .fault()
        .cause()
        .<Object>map(
            cause -> List.of(finding.rule(), Level.of(judged), judged.suppression(), cause.key()))
        .orElseGet(Object::new);
  }

  private static boolean isLikelyBug(JudgedFault judged) {
    return judged.finding().properties().get("likelyBug") instanceof Boolean likely && likely;
  }

  private static CauseEntry ofFaults(List<JudgedFault> group) {
    JudgedFault first = group.getFirst();
    return new CauseEntry(
        Level.of(first),
        first.finding().rule(),
        group.stream().map(one -> one.finding().primary().span()).toList(),
        () -> forAll(first.fault(), group.size()),
        first.fault().definitions(),
        first.suppression());
  }

  private static Finding forAll(Fault first, int count) {
    Finding finding = Gaps.withDoubt(withEveryDefinition(first), first);
    String noun = first.stepText().isEmpty() ? "finding" : "use";
    return first
        .cause()
        .filter(_ -> count > 1)
        .map(cause -> finding.withMessage(cause.text() + " (" + Words.count(count, noun) + ")"))
        .orElse(finding);
  }

  // Rules name only the first of many definitions, and an entry says how many more there are.
  private static Finding withEveryDefinition(Fault fault) {
    Finding finding = fault.explained();
    if (fault.definitions().size() <= finding.related().size() + 1) {
      return finding;
    }
    var labels = new ArrayList<>(finding.related());
    var named = new HashSet<>(List.of(finding.primary().span()));
    labels.forEach(label -> named.add(label.span()));
    fault.definitions().stream()
        .map(StepDefinition::span)
        .filter(named::add)
        .forEach(span -> labels.add(new Label(span, "")));
    return finding.withRelated(labels);
  }

  private static CauseEntry ofGaps(List<Gap> group, boolean isNew, Verdict verdict) {
    Optional<String> reason = reason(group.getFirst(), verdict);
    Finding first = Gaps.asFinding(group.getFirst());
    return new CauseEntry(
        reason.isPresent() ? Level.ACCEPTED : Level.GAP,
        Gaps.NAME,
        group.stream().map(Gap::span).toList(),
        () -> isNew ? first.withMessage(first.message() + " (new)") : first,
        List.of(),
        reason);
  }

  private static Optional<String> reason(Gap gap, Verdict verdict) {
    return Optional.ofNullable(verdict.acknowledged().get(gap));
  }

  private static <T> Collection<List<T>> groups(List<T> items, Function<T, Object> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values();
  }
}
