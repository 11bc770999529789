package dev.cukecheck.analyzer.frontend.js.glue;

import java.util.HashSet;
import java.util.Set;

/** The names that some loaded file assigns to: their values at load time may not last. */
public final class Reassignments {
  private final Set<String> variables = new HashSet<>();
  private final Set<String> properties = new HashSet<>();

  public void add(Set<String> assignedVariables, Set<String> assignedProperties) {
    variables.addAll(assignedVariables);
    properties.addAll(assignedProperties);
  }

  public boolean ofVariable(String name) {
    return variables.contains(name);
  }

  public boolean ofProperty(String name) {
    return properties.contains(name);
  }
}
