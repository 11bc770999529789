package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.util.ArrayList;
import java.util.List;

/** Takes what rules find. */
public final class Findings {
  final List<Fault> faults = new ArrayList<>();

  Findings() {}

  public void add(Finding finding, List<StepDefinition> definitions) {
    add(new Fault(finding, definitions, ""));
  }

  /** Takes a fault that has a shared cause, or that gaps leave unconfirmed. */
  public void add(Fault fault) {
    faults.add(fault);
  }
}
