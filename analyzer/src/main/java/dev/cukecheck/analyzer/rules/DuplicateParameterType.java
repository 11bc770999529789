package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/** A parameter type takes a name that is taken. */
final class DuplicateParameterType implements Rule {
  /** The other built-in names came later, and are free in runners that are still in use. */
  private static final Set<String> ALWAYS_BUILT_IN = Set.of("int", "float", "word", "string");

  @Override
  public RuleInfo info() {
    return new RuleInfo(
        "duplicate-parameter-type", Severity.ERROR, "A parameter type takes a name that is taken.");
  }

  @Override
  public void check(RuleContext context, Findings findings) {
    var found = new LinkedHashMap<Finding, String>();
    for (Scope scope : context.suite().scopes()) {
      var firstByName = new HashMap<String, ParameterType>();
      List<ParameterType> types =
          scope.glue().parameterTypes().stream()
              .filter(type -> type.name().isKnown() && !type.name().display().isEmpty())
              .sorted(Comparator.comparing(ParameterType::span))
              .toList();
      for (ParameterType type : types) {
        String name = type.name().display();
        ParameterType first = firstByName.putIfAbsent(name, type);
        if (ALWAYS_BUILT_IN.contains(name)) {
          found.put(
              finding(type, "is built in").withHelp("Use the built-in type, or rename yours."),
              name);
        } else if (first != null) {
          found.put(
              finding(type, "is defined twice")
                  .withRelated(first.span(), "defined here too")
                  .withHelp("Delete one, or rename it."),
              name);
        }
      }
    }
    found.forEach((finding, name) -> findings.add(finding, List.of(), name));
  }

  private Finding finding(ParameterType type, String fault) {
    String message = "the parameter type {%s} %s".formatted(type.name().display(), fault);
    return info().finding(message, type.span(), "the runner refuses to start");
  }
}
