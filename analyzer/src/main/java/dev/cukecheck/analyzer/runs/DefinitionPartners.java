package dev.cukecheck.analyzer.runs;

import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Says which of the analyzer's definitions each recorded one is. Patterns decide; files and lines
 * only choose among equal patterns, since transpilers and wrappers move them.
 */
final class DefinitionPartners {
  private final RunPaths paths;
  private final Map<Definition, StepDefinition> partners = new HashMap<>();
  private final Set<StepDefinition> paired = new HashSet<>();

  DefinitionPartners(List<Definition> recorded, List<StepDefinition> analyzed, RunPaths paths) {
    this.paths = paths;
    Map<String, List<StepDefinition>> byText =
        analyzed.stream()
            .filter(definition -> definition.pattern().isKnown())
            .collect(Collectors.groupingBy(definition -> text(definition.pattern())));
    for (int closeness = 2; closeness >= 0; closeness--) {
      for (Definition definition : recorded) {
        pairWithFree(
            definition, byText.getOrDefault(text(definition.pattern()), List.of()), closeness);
      }
      pairCopies(recorded);
    }
    List<StepDefinition> partial =
        analyzed.stream().filter(definition -> !definition.pattern().isKnown()).toList();
    for (Definition definition : recorded) {
      if (!partners.containsKey(definition)) {
        partial.stream()
            .filter(candidate -> couldComplete(definition, candidate))
            .max(Comparator.comparingInt(candidate -> closeness(definition, candidate)))
            .ifPresent(candidate -> pair(definition, candidate));
      }
    }
  }

  /** It may have a partial pattern, which then stands for any number of recorded ones. */
  Optional<StepDefinition> partnerOf(Definition recorded) {
    return Optional.ofNullable(partners.get(recorded));
  }

  /** The partner, if the analyzer has read its pattern whole. */
  Optional<StepDefinition> readAs(Definition recorded) {
    return partnerOf(recorded).filter(partner -> partner.pattern().isKnown());
  }

  boolean isInRun(StepDefinition analyzed) {
    return paired.contains(analyzed);
  }

  private void pairWithFree(Definition recorded, List<StepDefinition> equals, int closeness) {
    if (!partners.containsKey(recorded)) {
      equals.stream()
          .filter(
              candidate ->
                  !paired.contains(candidate) && closeness(recorded, candidate) >= closeness)
          .findFirst()
          .ifPresent(candidate -> pair(recorded, candidate));
    }
  }

  private void pairCopies(List<Definition> recorded) {
    var originals = new HashMap<List<Object>, StepDefinition>();
    for (Definition definition : recorded) {
      partnerOf(definition).ifPresent(one -> originals.putIfAbsent(definition.identity(), one));
    }
    recorded.forEach(copy -> partners.computeIfAbsent(copy, _ -> originals.get(copy.identity())));
  }

  private void pair(Definition recorded, StepDefinition analyzed) {
    partners.put(recorded, analyzed);
    paired.add(analyzed);
  }

  /** A pattern of which nothing is known would fit any, so it needs the file to agree. */
  private boolean couldComplete(Definition recorded, StepDefinition partial) {
    PartialText known = partial.pattern().text();
    return known.equals(PartialText.UNKNOWN)
        ? closeness(recorded, partial) > 0
        : known.couldBe(recorded.pattern().text().display())
            || known.couldBe(text(recorded.pattern()));
  }

  /** Two for the same file and line, one for the same file. */
  private int closeness(Definition recorded, StepDefinition analyzed) {
    Span span = analyzed.span();
    if (!paths.candidates(recorded.origin().uri()).contains(span.path())) {
      return 0;
    }
    return recorded.origin().line() >= span.line() && recorded.origin().line() <= span.endLine()
        ? 2
        : 1;
  }

  /** Engines differ in whether they print a regex's slashes and line breaks escaped. */
  private static String text(StepPattern pattern) {
    String text = pattern.text().display();
    return pattern.kind() == StepPattern.Kind.REGEX
        ? text.replace("\\/", "/").replace("\\n", "\n")
        : text;
  }
}
