package dev.cukecheck.stream.rules;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the faults of one stream, and keeps one cause from being reported many times. */
final class StreamFaults {
  private static final int MOST_PER_RULE = 100;

  private final Map<StreamRule, List<StreamFault>> reported = new EnumMap<>(StreamRule.class);
  private final Map<StreamRule, Long> leftOut = new EnumMap<>(StreamRule.class);
  private final Set<List<Object>> causes = new HashSet<>();
  private final Set<StreamFault> absences = new HashSet<>();
  private final List<String> notes = new ArrayList<>();
  private int firstLostLine;

  void report(StreamFault fault) {
    add(fault);
  }

  /** Reports only the first fault of its rule that has this cause. */
  void reportOnce(Object cause, StreamFault fault) {
    List<Object> key = List.of(fault.rule(), cause);
    if (!causes.contains(key) && add(fault)) {
      causes.add(key);
    }
  }

  /** As {@link #reportOnce}, for a fault that is repeated rather than merely met again. */
  void reportFirstOf(Object kind, StreamFault fault) {
    if (causes.contains(List.of(fault.rule(), kind))) {
      leftOut.merge(fault.rule(), 1L, Long::sum);
    } else {
      reportOnce(kind, fault);
    }
  }

  /** Something is not in the stream: a fault, unless it could have been on a damaged line. */
  void reportAbsence(StreamFault fault) {
    if (add(fault)) {
      absences.add(fault);
    }
  }

  /** This line, already reported as an error, may have held a message or id that is now unknown. */
  void lose(int line) {
    firstLostLine = firstLostLine == 0 ? line : firstLostLine;
  }

  /** Takes back a rule's faults, once it turns out not to apply to this stream. */
  void withdraw(StreamRule rule) {
    reported.remove(rule);
    leftOut.remove(rule);
  }

  boolean has(StreamRule rule, int line, String path) {
    List<StreamFault> faults = reported.getOrDefault(rule, List.of());
    return faults.stream().anyMatch(fault -> fault.line() == line && fault.path().equals(path));
  }

  void note(String text) {
    notes.add(text);
  }

  List<Finding> findings(String stream) {
    return reported.values().stream()
        .flatMap(List::stream)
        .filter(fault -> firstLostLine == 0 || !absences.contains(fault))
        .sorted(Comparator.comparingInt(StreamFault::line))
        .map(fault -> fault.in(stream))
        .toList();
  }

  List<String> notes() {
    var all = new ArrayList<>(notes);
    if (firstLostLine > 0 && !absences.isEmpty()) {
      all.add(
          "line %d is damaged, so what the stream lacks is not reported until it is mended"
              .formatted(firstLostLine));
    }
    leftOut.forEach(
        (rule, count) ->
            all.add(Words.count(count, "more " + rule.id() + " finding") + " left out"));
    return List.copyOf(all);
  }

  private boolean add(StreamFault fault) {
    List<StreamFault> faults = reported.computeIfAbsent(fault.rule(), _ -> new ArrayList<>());
    // Warnings must not crowd out the error that decides the verdict.
    if (faults.size() < MOST_PER_RULE
        || (fault.severity() == Severity.ERROR
            && faults.getLast().severity() == Severity.WARNING)) {
      return faults.add(fault);
    }
    leftOut.merge(fault.rule(), 1L, Long::sum);
    return false;
  }
}
