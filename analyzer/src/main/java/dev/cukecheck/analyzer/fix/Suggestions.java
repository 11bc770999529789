package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fixes that a verdict's findings could have, for reports and editors. They are not proved,
 * which would take another analysis, so {@code fix} may yet leave one out. Not for several threads.
 */
public final class Suggestions {
  private final Verdict verdict;
  private @Nullable AnalyzedFiles sources;
  private @Nullable LeftOutFeatures leftOut;
  private @Nullable IdentityHashMap<Fault, List<Repair>> byFault;

  /** The fix of one finding. Its edits hold for the files as they are, without any other fix. */
  public record Suggestion(String title, boolean safe, List<TextEdit> edits) {}

  public Suggestions(Verdict verdict) {
    this.verdict = verdict;
  }

  /** How many findings have a safe fix. It works out no edits. */
  public int countSafe() {
    Set<Fault> fixable = Collections.newSetFromMap(new IdentityHashMap<>());
    if (verdict.active().stream().anyMatch(judged -> Repairs.hasSafeFix(judged.finding().rule()))) {
      new Repairs(sources())
          .safe().stream()
              .filter(this::canBePlanned)
              .forEach(repair -> fixable.addAll(repair.faults()));
    }
    return fixable.size();
  }

  public Optional<Suggestion> of(Fault fault) {
    if (!Repairs.RULES.contains(fault.finding().rule())) {
      return Optional.empty();
    }
    List<Repair> repairs =
        byFault().getOrDefault(fault, List.of()).stream().filter(this::canBePlanned).toList();
    if (repairs.isEmpty()) {
      return Optional.empty();
    }
    var edits = new ArrayList<TextEdit>();
    try {
      Plan.of(sources(), repairs)
          .edits(_ -> true)
          .forEach(
              (path, own) ->
                  own.forEach(
                      edit -> edits.add(new TextEdit(sources().span(path, edit), edit.text()))));
    } catch (Refusal _) {
      return Optional.empty();
    }
    Repair first = repairs.getFirst();
    String others = repairs.size() > 1 ? ", and " + (repairs.size() - 1) + " more" : "";
    return Optional.of(new Suggestion(first.title() + others, first.safe(), edits));
  }

  private boolean canBePlanned(Repair repair) {
    try {
      if (leftOut == null) {
        leftOut = new LeftOutFeatures(sources());
      }
      leftOut.check(Plan.of(sources(), List.of(repair)), repair.needs());
      return true;
    } catch (Refusal | CannotCheckException | UndecidedException _) {
      return false;
    }
  }

  private AnalyzedFiles sources() {
    if (sources == null) {
      sources = new AnalyzedFiles(verdict);
    }
    return sources;
  }

  private IdentityHashMap<Fault, List<Repair>> byFault() {
    if (byFault == null) {
      byFault = new IdentityHashMap<>();
      for (Repair repair : new Repairs(sources()).all()) {
        for (Fault fault : repair.faults()) {
          byFault.computeIfAbsent(fault, _ -> new ArrayList<>()).add(repair);
        }
      }
    }
    return byFault;
  }
}
