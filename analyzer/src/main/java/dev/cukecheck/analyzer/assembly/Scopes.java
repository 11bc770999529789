package dev.cukecheck.analyzer.assembly;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides which scope runs which feature, where several frontends have made their claims. */
final class Scopes {
  private Scopes() {}

  /** The scopes with only the features that are selected and theirs, equal scopes merged. */
  static List<Scope> settle(List<Scope> claims, Predicate<String> selected) {
    Set<String> configured =
        claims.stream()
            .filter(scope -> !scope.isGuessed())
            .flatMap(scope -> scope.features().stream())
            .collect(Collectors.toSet());
    var merged = new LinkedHashMap<Content, List<Scope>>();
    for (Scope scope : claims) {
      merged
          .computeIfAbsent(
              new Content(scope.runner(), scope.glue(), scope.language()), _ -> new ArrayList<>())
          .add(scope);
    }
    var scopes = new ArrayList<Scope>();
    for (List<Scope> equal : merged.values()) {
      var features = new TreeSet<String>();
      for (Scope scope : equal) {
        scope.features().stream()
            .filter(path -> !scope.isGuessed() || !configured.contains(path))
            .filter(selected)
            .forEach(features::add);
      }
      scopes.add(equal.getFirst().withFeatures(List.copyOf(features)));
    }
    return scopes;
  }

  /** The scope, with the gaps of those features that are its own. */
  static Scope withFeatureGaps(Scope scope, Map<String, Gap> gapsByFeature) {
    List<Gap> gaps =
        scope.features().stream().map(gapsByFeature::get).filter(Objects::nonNull).toList();
    Glue glue =
        gaps.isEmpty() ? scope.glue() : Glue.concat(List.of(scope.glue(), Glue.ofGaps(gaps)));
    return scope.withGlue(glue);
  }

  private record Content(Runner runner, Glue glue, String language) {}
}
