package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.util.ArrayList;
import java.util.List;

/** Takes what rules find, and what they had to leave undecided. */
public final class Findings {
  final List<Fault> faults = new ArrayList<>();
  final List<Gap> gaps = new ArrayList<>();

  Findings() {}

  public void add(Finding finding, List<StepDefinition> definitions) {
    add(finding, definitions, "");
  }

  public void add(Finding finding, List<StepDefinition> definitions, String stepText) {
    add(new Fault(finding, definitions, stepText));
  }

  /** Takes a fault that has a shared cause, or that gaps leave unconfirmed. */
  public void add(Fault fault) {
    faults.add(fault);
  }

  public void add(Gap gap) {
    gaps.add(gap);
  }
}
