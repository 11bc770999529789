package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes definitions of registrations. Profiles that load the same file share its definitions. */
final class DefinitionFactory {
  private static final Pattern VENDORED = Pattern.compile("(?:.*/)?vendor/.*/lib/.*");

  private final Workspace workspace;
  private final Predicate<String> isPublished;
  private final Map<Identity, List<StepDefinition>> shared = new HashMap<>();

  private record Identity(Span span, StepPattern pattern) {}

  DefinitionFactory(Workspace workspace, Predicate<String> isPublished) {
    this.workspace = workspace;
    this.isPublished = isPublished;
  }

  /**
   * The definitions, in the order of their registrations.
   *
   * @param countsOuterGroups whether each outermost group is one argument of the handler
   */
  Map<StepDefinition, Registration> of(
      List<Registration> registrations,
      RubyHandlers handlers,
      Bundle bundle,
      boolean countsOuterGroups) {
    Map<SyntaxNode, Long> perSite =
        registrations.stream()
            .collect(Collectors.groupingBy(Registration::site, Collectors.counting()));
    var occurrences = new HashMap<Identity, Integer>();
    var definitions = new LinkedHashMap<StepDefinition, Registration>();
    for (Registration registration : registrations) {
      SyntaxNode site = registration.site();
      var identity = new Identity(site.span(), registration.pattern(bundle));
      List<StepDefinition> instances = shared.computeIfAbsent(identity, _ -> new ArrayList<>());
      int occurrence = occurrences.merge(identity, 1, Integer::sum);
      if (instances.size() < occurrence) {
        // One block that a loop registers many times is shared on purpose, and no copy.
        Optional<Handler> handler =
            perSite.getOrDefault(site, 1L) == 1 ? handlers.of(registration) : Optional.empty();
        instances.add(
            StepDefinition.builder(identity.span, identity.pattern)
                .keyword(Keywords.roleOf(registration.call().name()))
                .handler(handler.orElse(null))
                .arity(countsOuterGroups ? registration.arity() : Arity.ANY)
                .condition(registration.condition())
                .fromLibrary(isInstalled(site.file().path()))
                .published(isPublished.test(site.file().path()))
                .build());
      }
      definitions.put(instances.get(occurrence - 1), registration);
    }
    return definitions;
  }

  private boolean isInstalled(String path) {
    return !workspace.isListed(path) || VENDORED.matcher(path).matches();
  }
}
