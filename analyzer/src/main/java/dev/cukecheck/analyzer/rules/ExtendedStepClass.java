package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.suite.GlueSubclass;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.LinkedHashMap;
import java.util.List;

/** A glue class extends one that defines steps or hooks. */
final class ExtendedStepClass extends Rule {
  ExtendedStepClass() {
    super(
        "extended-step-class",
        Severity.ERROR,
        "A glue class extends one that defines steps or hooks.");
  }

  @Override
  void check(RuleContext context, List<Fault> findings) {
    var found = new LinkedHashMap<GlueSubclass, Finding>();
    for (ScopeMatches matches : context.matches().scopes()) {
      Scope scope = matches.scope();
      if (!scope.features().isEmpty()) {
        for (GlueSubclass subclass : scope.glue().subclasses()) {
          if (!scope.isGuessed() || subclass.loadsWithParent()) {
            found.put(subclass, finding(subclass));
          } else {
            found.putIfAbsent(subclass, finding(subclass).withSeverity(Severity.WARNING));
          }
        }
      }
    }
    found.values().forEach(finding -> findings.add(new Fault(finding, List.of())));
  }

  private Finding finding(GlueSubclass subclass) {
    return finding(
            "`%s` extends `%s`, which defines steps or hooks"
                .formatted(subclass.name(), subclass.parent()),
            subclass.span(),
            "Cucumber does not start with this class in its glue")
        .withRelated(subclass.inherited(), "inherited from here")
        .withHelp("Move the shared code into a class that has no steps or hooks.");
  }
}
