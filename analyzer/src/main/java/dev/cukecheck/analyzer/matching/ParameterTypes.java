package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The parameter types that expressions in one scope can name.
 *
 * @param regexes by name, with holes marked
 * @param openNames the names of further types that a gap could hide
 */
record ParameterTypes(
    PatternSyntax syntax, Map<String, List<String>> regexes, Set<PartialText> openNames) {
  static final List<String> UNKNOWN = List.of(PartialText.HOLE);

  /** Those of a scope whose features have these languages, and those that the user configured. */
  static ParameterTypes of(Scope scope, Set<String> languages, Map<String, String> configured) {
    PatternSyntax syntax = scope.runner().syntax();
    var regexes = new HashMap<>(syntax.expressions().builtInTypes(languages));
    configured.forEach((name, regex) -> regexes.putIfAbsent(name, List.of(regex)));
    var declared = new HashMap<String, List<String>>();
    var openNames = new HashSet<PartialText>();
    for (ParameterType type : scope.glue().parameterTypes()) {
      if (!type.name().isKnown()) {
        openNames.add(type.name());
      } else if (type.isKnown() || !configured.containsKey(type.name().display())) {
        List<String> sources = type.regexes().stream().map(PartialText::marked).toList();
        // Of two different definitions, we can't say which one the user means to keep.
        declared.merge(
            type.name().display(),
            sources.isEmpty() ? UNKNOWN : sources,
            (a, b) -> a.equals(b) ? a : UNKNOWN);
      }
    }
    regexes.putAll(declared);
    return new ParameterTypes(
        syntax, regexes, scope.stepsComplete() ? openNames : Set.of(PartialText.UNKNOWN));
  }

  /** The type's regexes; none if there is certainly no such type. */
  List<String> regexesOf(String name) {
    List<String> known = regexes.get(name);
    if (known != null) {
      return known;
    }
    boolean mayExist =
        name.contains(PartialText.HOLE) || openNames.stream().anyMatch(open -> open.couldBe(name));
    return mayExist ? UNKNOWN : syntax.expressions().undefinedType();
  }
}
