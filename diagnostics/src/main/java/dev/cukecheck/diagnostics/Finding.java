package dev.cukecheck.diagnostics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One fault, with both ends of the conflict and what to do about it.
 *
 * @param help what to do; empty when the message says it all
 * @param properties further facts for machine reports, as JSON-like values
 */
public record Finding(
    String rule,
    Severity severity,
    String message,
    Label primary,
    List<Label> related,
    String help,
    Map<String, Object> properties) {

  public Finding {
    related = List.copyOf(related);
    properties = Collections.unmodifiableMap(new LinkedHashMap<>(properties));
  }

  public static Finding of(String rule, Severity severity, String message, Label primary) {
    return new Finding(rule, severity, message, primary, List.of(), "", Map.of());
  }

  public Finding withRelated(Span span, String text) {
    var labels = new ArrayList<>(related);
    labels.add(new Label(span, text));
    return withRelated(labels);
  }

  /** With these related places, and no others. */
  public Finding withRelated(List<Label> labels) {
    return new Finding(rule, severity, message, primary, labels, help, properties);
  }

  /** With no more than the first few related places. */
  public Finding withRelatedCut(int most) {
    return withRelated(related.subList(0, Math.min(most, related.size())));
  }

  public Finding withMessage(String message) {
    return new Finding(rule, severity, message, primary, related, help, properties);
  }

  public Finding withHelp(String help) {
    return new Finding(rule, severity, message, primary, related, help, properties);
  }

  public Finding withSeverity(Severity severity) {
    return new Finding(rule, severity, message, primary, related, help, properties);
  }

  public Finding withProperty(String name, Object value) {
    var extended = new LinkedHashMap<>(properties);
    extended.put(name, value);
    return withProperties(extended);
  }

  /** With these properties, and no others. */
  public Finding withProperties(Map<String, Object> all) {
    return new Finding(rule, severity, message, primary, related, help, all);
  }

  public Finding withLabel(String text) {
    return new Finding(
        rule, severity, message, new Label(primary.span(), text), related, help, properties);
  }
}
