package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Attribute;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An attribute that defines a step.
 *
 * @param pattern empty where the method's name stands for it
 */
record StepAttribute(Attribute attribute, List<Keyword> keywords, Optional<PartialText> pattern) {
  private static final List<Keyword> ALL = List.of(Keyword.GIVEN, Keyword.WHEN, Keyword.THEN);
  private static final Pattern STEP_TYPE =
      Pattern.compile("StepDefinitionType\\s*+\\.\\s*+(Given|When|Then)");
  private static final int MAX_CONSTRUCTORS = 20;

  static Optional<StepAttribute> of(Attribute attribute) {
    String kind = attribute.kind();
    List<Keyword> keywords =
        switch (kind) {
          case "StepDefinition" -> ALL;
          case "StepDefinitionBase" -> keywordsIn(attribute);
          default -> Stream.ofNullable(Conventions.KEYWORDS.get(kind)).toList();
        };
    if (keywords.isEmpty()) {
      return Optional.empty();
    }
    List<CSharpType> lineage = attribute.type().map(CSharpType::lineage).orElse(List.of());
    Optional<PartialText> pattern =
        attribute
            .named("Regex", "Expression")
            .map(Located::text)
            .or(() -> passedOn(lineage, values(attribute.arguments(), Map.of()), 0));
    return Optional.of(new StepAttribute(attribute, keywords, pattern));
  }

  /** The pattern for each keyword; one for all of them where they agree. */
  Map<Keyword, StepPattern> patterns(Located method, Dialect dialect, String language) {
    var patterns = new LinkedHashMap<Keyword, StepPattern>();
    for (Keyword keyword : keywords) {
      patterns.put(
          keyword,
          pattern
              .map(text -> new StepPattern(kindOf(text, dialect), text, ""))
              .orElseGet(() -> MethodNames.patternOf(method, keyword, language)));
    }
    return keywords.size() == ALL.size() && Set.copyOf(patterns.values()).size() == 1
        ? Map.of(Keyword.ANY, patterns.firstEntry().getValue())
        : patterns;
  }

  private StepPattern.Kind kindOf(PartialText text, Dialect dialect) {
    return switch (attribute.named("ExpressionType").map(Located::name).orElse("")) {
      case "CucumberExpression" -> StepPattern.Kind.EXPRESSION;
      case "RegularExpression" -> StepPattern.Kind.REGEX;
      default -> dialect.kindOf(text.marked());
    };
  }

  /** The step types that an attribute's class, or else the attribute, spells out. */
  private static List<Keyword> keywordsIn(Attribute attribute) {
    List<Keyword> named =
        Stream.concat(
                Stream.of(attribute.site()),
                attribute.type().stream()
                    .flatMap(type -> type.lineage().stream())
                    .flatMap(type -> type.declarations().stream()))
            .flatMap(code -> STEP_TYPE.matcher(code.node().text()).results())
            .map(found -> Keyword.valueOf(found.group(1).toUpperCase(Locale.ROOT)))
            .distinct()
            .toList();
    return named.isEmpty() ? ALL : named;
  }

  /** The first argument that the constructors of derived attributes hand to the runner's own. */
  private static Optional<PartialText> passedOn(
      List<CSharpType> lineage, List<Optional<PartialText>> arguments, int depth) {
    if (lineage.isEmpty()) {
      return arguments.stream().findFirst().flatMap(Function.identity());
    }
    CSharpType type = lineage.getFirst();
    Located constructor =
        Stream.concat(
                type.members().stream()
                    .filter(member -> member.node().is("constructor_declaration")),
                type.declarations().stream())
            .filter(each -> each.parameters().size() >= arguments.size())
            .min(
                Comparator.comparing((Located each) -> each.node().child("parameter_list") == null)
                    .thenComparingInt(each -> each.parameters().size()))
            .orElse(null);
    if (constructor == null || depth > MAX_CONSTRUCTORS) {
      return Optional.of(PartialText.UNKNOWN);
    }
    var bound = new HashMap<String, Optional<PartialText>>();
    for (Located.Parameter each : constructor.parameters()) {
      int at = bound.size();
      bound.put(each.name(), at < arguments.size() ? arguments.get(at) : Optional.empty());
    }
    SyntaxNode call =
        Objects.requireNonNullElse(
            constructor.node().child("constructor_initializer"),
            Objects.requireNonNullElse(constructor.node().child("base_list"), constructor.node()));
    return passedOn(
        call.child("this") == null ? lineage.subList(1, lineage.size()) : lineage,
        values(constructor.at(call).childrenOf("argument_list"), bound),
        depth + 1);
  }

  /** Each argument's text; empty for null. */
  private static List<Optional<PartialText>> values(
      List<Located> arguments, Map<String, Optional<PartialText>> bound) {
    var known = new HashMap<String, PartialText>();
    bound.forEach((name, value) -> known.put(name, value.orElse(PartialText.UNKNOWN)));
    return arguments.stream()
        .map(
            each ->
                bound.getOrDefault(
                    each.node().text(),
                    Optional.of(each)
                        .filter(value -> !value.node().text().equals("null"))
                        .map(value -> value.text(known))))
        .toList();
  }
}
