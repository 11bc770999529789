package dev.cukecheck.stream.rules;

import static java.util.stream.Collectors.toSet;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keywords that Gherkin's dialects once had. A stream of an older parser may rightly use them, so
 * its source is given today's keywords before it is parsed again.
 */
final class FormerKeywords {
  /** Every dialect had this keyword until it was translated. */
  private static final String RULE = "Rule";

  /** Today's keyword, by the language and the former one. */
  private static final Map<List<String>, String> REPLACED =
      Map.of(
          List.of("af", "Regel"),
          "Reël",
          List.of("en-tx", "Rule "),
          "Rule",
          List.of("et", "Raamstjuhtum"),
          "Raamjuhtum",
          List.of("fa", "و\u0650یژگی"),
          "ویژگی",
          List.of("ka", "სცენარის"),
          "სცენარი",
          List.of("ka", "მაგ\u00adრამ"),
          "მაგრამ ",
          List.of("ka", "Მოცემულია "),
          "მოცემულია ");

  /** Languages in which step keywords have gained or lost a space at their end. */
  private static final Set<String> RESPACED = Set.of("ga", "id", "ka", "ko", "ta");

  private static final List<String> NODES = List.of("rule", "background", "scenario");
  private static final List<String> NODE_LISTS = List.of("children", "steps", "examples");
  private static final String INDENT_OR_MARKDOWN = "[\\s\\uFEFF#*+-]*";

  /** A source with today's keywords, and the lines on which it was changed. */
  record Respelled(Source source, Set<Integer> lines) {}

  private final GherkinDialect dialect;
  private final Map<Integer, String> formerByLine = new HashMap<>();

  private FormerKeywords(GherkinDialect dialect) {
    this.dialect = dialect;
  }

  /** Replaces the former keywords that the document has, where the source has them too. */
  static Respelled respell(Source source, EnvelopeField document) {
    EnvelopeField feature = document.get("feature");
    return GherkinDialects.getDialect(feature.get("language").textOrEmpty())
        .filter(FormerKeywords::hasAny)
        .map(dialect -> new FormerKeywords(dialect).respellFeature(source, feature))
        .orElse(new Respelled(source, Set.of()));
  }

  private static boolean hasAny(GherkinDialect dialect) {
    String language = dialect.getLanguage();
    return !dialect.getRuleKeywords().contains(RULE)
        || RESPACED.contains(language)
        || REPLACED.keySet().stream().anyMatch(key -> key.getFirst().equals(language));
  }

  private Respelled respellFeature(Source source, EnvelopeField feature) {
    nodesFrom(feature).forEach(this::collect);
    if (formerByLine.isEmpty()) {
      return new Respelled(source, Set.of());
    }
    String[] lines = source.getData().split("\n", -1);
    var changed = new HashSet<Integer>();
    formerByLine.forEach(
        (number, former) -> {
          String line = number >= 1 && number <= lines.length ? lines[number - 1] : "";
          int start = line.indexOf(former);
          if (start >= 0 && line.substring(0, start).matches(INDENT_OR_MARKDOWN)) {
            lines[number - 1] =
                line.substring(0, start)
                    + successor(former)
                    + line.substring(start + former.length());
            changed.add(number);
          }
        });
    return new Respelled(
        new Source(source.getUri(), String.join("\n", lines), source.getMediaType()), changed);
  }

  /** Whether the document has a language or a keyword that today's Gherkin lacks. */
  static boolean hasUnknownKeyword(EnvelopeField document) {
    EnvelopeField feature = document.get("feature");
    Set<String> known =
        GherkinDialects.getDialect(feature.get("language").textOrEmpty()).stream()
            .flatMap(
                dialect ->
                    Stream.of(
                        dialect.getFeatureKeywords(),
                        dialect.getRuleKeywords(),
                        dialect.getBackgroundKeywords(),
                        dialect.getScenarioKeywords(),
                        dialect.getScenarioOutlineKeywords(),
                        dialect.getExamplesKeywords(),
                        dialect.getStepKeywords()))
            .flatMap(List::stream)
            .collect(toSet());
    return nodesFrom(feature).stream()
        .map(node -> node.get("keyword").textOrEmpty())
        .anyMatch(keyword -> !keyword.isEmpty() && !known.contains(keyword));
  }

  /** A node and all below it that can have a keyword. */
  private static List<EnvelopeField> nodesFrom(EnvelopeField node) {
    var nodes = new ArrayList<EnvelopeField>();
    addNodes(node, nodes);
    return nodes;
  }

  private static void addNodes(EnvelopeField node, List<EnvelopeField> nodes) {
    if (node.isObject()) {
      nodes.add(node);
      NODES.forEach(name -> addNodes(node.get(name), nodes));
      NODE_LISTS.forEach(name -> node.get(name).items().forEach(item -> addNodes(item, nodes)));
    }
  }

  private void collect(EnvelopeField node) {
    String keyword = node.get("keyword").textOrEmpty();
    Long line = node.get("location").get("line").integer();
    if (line != null && !successor(keyword).equals(keyword)) {
      formerByLine.put(line.intValue(), keyword);
    }
  }

  /** The keyword itself, unless it is a former one. */
  private String successor(String keyword) {
    String language = dialect.getLanguage();
    if (keyword.equals(RULE) && !dialect.getRuleKeywords().contains(RULE)) {
      return dialect.getRuleKeywords().getFirst();
    }
    if (RESPACED.contains(language) && dialect.getStepKeywords().contains(keyword.strip() + " ")) {
      return keyword.strip() + " ";
    }
    return REPLACED.getOrDefault(List.of(language, keyword), keyword);
  }
}
