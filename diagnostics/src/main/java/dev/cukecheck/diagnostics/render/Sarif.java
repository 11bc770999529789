package dev.cukecheck.diagnostics.render;

import static dev.cukecheck.diagnostics.render.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.render.Json.Members;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Collects one run of a SARIF 2.1.0 log. */
public final class Sarif {
  /** GitHub keeps 100 locations of a result, and refuses a log with over 1,000 in one. */
  public static final int MAX_RELATED = 99;

  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final String category;
  private final SortedMap<String, Members> rules = new TreeMap<>();
  private final List<Members> results = new ArrayList<>();
  private final List<Members> notifications = new ArrayList<>();
  private final Members properties = object();
  private boolean successful = true;

  /** The category, such as {@code cukecheck/}, keeps runs apart in a code scanning service. */
  public Sarif(String category) {
    this.category = category;
  }

  /** Optional: a rule that is not described is listed by its name alone. */
  public Sarif describe(String rule, String summary) {
    return describe(rule, summary, summary);
  }

  /** The help is Markdown that also reads well as plain text. GitHub requires all three texts. */
  public Sarif describe(String rule, String summary, String help) {
    rule(rule)
        .put("shortDescription", object().put("text", summary))
        .put("fullDescription", object().put("text", summary))
        .put("help", object().put("text", help).put("markdown", help));
    return this;
  }

  /** A result whose properties are the finding's own. */
  public Sarif add(Finding finding) {
    return add(finding, Map.of(), object().putAll(finding.properties()));
  }

  public Sarif add(Finding finding, Map<String, String> fingerprints, Members properties) {
    rule(finding.rule());
    var related = new ArrayList<Members>();
    // GitHub shows only those related locations that the message links to.
    var links = new StringJoiner(", ", ". See ", ".").setEmptyValue("");
    for (Label label : finding.withRelatedCut(MAX_RELATED).related()) {
      related.add(location(label).put("id", related.size() + 1));
      links.add("[" + withoutLinks(label.span().place()) + "](" + related.size() + ")");
    }
    Members result =
        object()
            .put("ruleId", finding.rule())
            .put("level", finding.severity().label())
            .put(
                "message",
                related.isEmpty()
                    ? message(finding.message())
                    : messageWithLinks(withoutLinks(finding.message()) + links))
            .put("locations", List.of(location(finding.primary())))
            .put("relatedLocations", related);
    if (!fingerprints.isEmpty()) {
      result.put("partialFingerprints", new TreeMap<>(fingerprints));
    }
    results.add(
        result.put(
            "properties", object().put("suggestedAction", finding.help()).putAll(properties)));
    return this;
  }

  /** Gives the latest result a fix. Each label is a span and the text that takes its place. */
  public Sarif fixLast(String description, List<Label> edits, Members properties) {
    var byFile = new TreeMap<String, List<Members>>();
    for (Label edit : edits) {
      Span span = edit.span();
      byFile
          .computeIfAbsent(span.path(), _ -> new ArrayList<>())
          .add(
              object()
                  .put("deletedRegion", withColumns(object().put("startLine", span.line()), span))
                  .put("insertedContent", object().put("text", edit.text())));
    }
    var changes = new ArrayList<Members>();
    byFile.forEach(
        (path, replacements) ->
            changes.add(
                object()
                    .put("artifactLocation", object().put("uri", uri(path)))
                    .put("replacements", replacements)));
    Members fix =
        object()
            .put("description", message(description))
            .put("artifactChanges", changes)
            .put("properties", properties);
    results.getLast().put("fixes", List.of(fix));
    return this;
  }

  /** Something that the tool could not check at a place. */
  public Sarif notice(String text, Span span) {
    notifications.add(
        notification(Severity.WARNING, text)
            .put("locations", List.of(location(new Label(span, "")))));
    return this;
  }

  /** Something that kept the tool from finishing its check. */
  public Sarif failure(String text) {
    successful = false;
    notifications.add(notification(Severity.ERROR, text));
    return this;
  }

  /** Facts about the run as a whole. */
  public Sarif invocationProperties(Members more) {
    properties.putAll(more);
    return this;
  }

  public String render() {
    Members driver =
        object()
            .put("name", Product.NAME)
            .put("version", Product.VERSION)
            .put("semanticVersion", Product.VERSION)
            .put("rules", rules.values());
    Members invocation =
        object()
            .put("executionSuccessful", successful)
            .put("toolExecutionNotifications", notifications)
            .put("properties", properties);
    Members run =
        object()
            .put("tool", object().put("driver", driver))
            .put("automationDetails", object().put("id", category))
            .put("columnKind", "unicodeCodePoints")
            .put("invocations", List.of(invocation))
            .put("results", results);
    return Json.pretty(
        object().put("$schema", SCHEMA).put("version", "2.1.0").put("runs", List.of(run)));
  }

  private Members rule(String name) {
    return rules.computeIfAbsent(name, _ -> object().put("id", name).put("name", name));
  }

  private static Members notification(Severity level, String text) {
    return object().put("level", level.label()).put("message", message(text));
  }

  private static Members message(String text) {
    return messageWithLinks(text.contains("](") ? withoutLinks(text) : text);
  }

  // In a SARIF message, "{0}" is a placeholder unless its braces are doubled.
  private static Members messageWithLinks(String text) {
    return object().put("text", text.replace("{", "{{").replace("}", "}}"));
  }

  // And "[text](target)" is a link unless its brackets are escaped.
  private static String withoutLinks(String text) {
    return text.contains("[") || text.contains("]")
        ? text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
        : text;
  }

  private static Members location(Label label) {
    Span span = label.span();
    Members region = object().put("startLine", Math.max(1, span.line()));
    if (span.endLine() > span.line() || span.endColumn() > span.column()) {
      withColumns(region, span);
    }
    Members location =
        object()
            .put(
                "physicalLocation",
                object()
                    .put("artifactLocation", object().put("uri", uri(span.path())))
                    .put("region", region));
    return label.text().isEmpty() ? location : location.put("message", message(label.text()));
  }

  private static Members withColumns(Members region, Span span) {
    return region
        .put("startColumn", span.column())
        .put("endLine", span.endLine())
        .put("endColumn", span.endColumn());
  }

  private static String uri(String path) {
    String encoded = URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    if (path.matches("[A-Za-z]:/.*")) {
      return "file:///" + encoded.replaceFirst("%3A", ":");
    }
    return path.startsWith("//")
        ? "file:" + encoded
        : path.startsWith("/") ? "file://" + encoded : encoded;
  }
}
