package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;

/** A parameter type takes a name that is taken. */
final class DuplicateParameterType extends Rule {
  /** The other built-in names came later, and are free in runners that are still in use. */
  private static final Set<String> ALWAYS_BUILT_IN = Set.of("int", "float", "word", "string");

  DuplicateParameterType() {
    super(
        "duplicate-parameter-type", Severity.ERROR, "A parameter type takes a name that is taken.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var found = new LinkedHashMap<Finding, Fault>();
    for (ScopeMatches scope : context.matches().scopes()) {
      var firstByName = new HashMap<String, ParameterType>();
      List<ParameterType> types =
          scope.scope().glue().parameterTypes().stream()
              .filter(type -> type.name().isKnown() && !type.name().display().isEmpty())
              .sorted(Comparator.comparing(ParameterType::span))
              .toList();
      for (ParameterType type : types) {
        String name = type.name().display();
        ParameterType first = firstByName.putIfAbsent(name, type);
        if (ALWAYS_BUILT_IN.contains(name)) {
          Finding finding =
              finding(type, "is built in").withHelp("Use the built-in type, or rename yours.");
          found.put(finding, new Fault(finding, List.of(), name));
        } else if (first != null) {
          Finding finding =
              finding(type, "is defined twice")
                  .withRelated(first.span(), "defined here too")
                  .withHelp("Delete one, or rename it.");
          List<Gap> gaps = context.implausible.gapIf(ImplausibleScopes.Sign.COLLIDING_FILES, scope);
          Fault fault = new Fault(finding, List.of(), name).withheldBy(gaps);
          found.merge(finding, fault, Fault::orIfUnconfirmed);
        }
      }
    }
    findings.addAll(found.values());
  }

  private Finding finding(ParameterType type, String fault) {
    String message = "the parameter type {%s} %s".formatted(type.name().display(), fault);
    return finding(message, type.span(), "the runner refuses to start");
  }
}
