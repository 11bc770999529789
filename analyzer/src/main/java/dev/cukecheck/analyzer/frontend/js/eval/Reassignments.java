package dev.cukecheck.analyzer.frontend.js.eval;

import java.util.HashSet;
import java.util.Set;

/** The names that some loaded file assigns to: their values at load time may not last. */
final class Reassignments {
  private final Set<String> variables = new HashSet<>();
  private final Set<String> properties = new HashSet<>();

  void add(Set<String> assignedVariables, Set<String> assignedProperties) {
    variables.addAll(assignedVariables);
    properties.addAll(assignedProperties);
  }

  boolean ofVariable(String name) {
    return variables.contains(name);
  }

  boolean ofProperty(String name) {
    return properties.contains(name);
  }
}
