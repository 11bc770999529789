package dev.cukecheck.diagnostics.render;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.TerminalText;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * Writes JSON from plain values: maps, iterables, strings, numbers, booleans and null. It uses
 * Jackson's streaming layer alone, because loading the object mapper would dominate a short run.
 */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  private Json() {}

  /** An object whose members keep the order in which they are put. */
  public static Members object() {
    return new Members();
  }

  /** The members of a JSON object. */
  public static final class Members {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    private Members() {}

    public Members put(String name, @Nullable Object value) {
      values.put(name, value);
      return this;
    }

    public Members putAll(Map<String, ?> more) {
      values.putAll(more);
      return this;
    }

    public Members putAll(Members more) {
      values.putAll(more.values);
      return this;
    }
  }

  public static Members location(Span span) {
    return object()
        .put("path", span.path())
        .put("line", span.line())
        .put("column", span.column())
        .put("endLine", span.endLine())
        .put("endColumn", span.endColumn());
  }

  public static Members location(Label label) {
    return location(label.span()).put("label", label.text());
  }

  /** A finding without its properties, which each report places as it likes. */
  public static Members finding(Finding finding) {
    return object()
        .put("rule", finding.rule())
        .put("severity", finding.severity().label())
        .put("message", finding.message())
        .put("primary", location(finding.primary()))
        .put("related", finding.related().stream().map(Json::location).toList())
        .put("suggestedAction", finding.help());
  }

  /** The value on one line, without a line end. */
  public static String compact(Object value) {
    var text = new StringWriter();
    write(value, ObjectWriteContext.empty(), text);
    return text.toString();
  }

  /** The value with one member to a line, and a final line end. */
  public static String pretty(Object value) {
    var text = new StringWriter();
    pretty(value, text);
    return text + "\n";
  }

  /** As {@link #pretty(Object)}, without holding the text, and without the final line end. */
  public static void pretty(Object value, Writer out) {
    write(value, new Indented(), out);
  }

  private static void write(Object value, ObjectWriteContext layout, Writer out) {
    try (JsonGenerator json = FACTORY.createGenerator(layout, out)) {
      write(value, json);
    }
  }

  private static void write(@Nullable Object value, JsonGenerator json) {
    switch (value) {
      case null -> json.writeNull();
      case String text -> json.writeRawValue(quoted(text));
      case Boolean flag -> json.writeBoolean(flag);
      case Double number -> json.writeNumber(number);
      case BigDecimal number -> json.writeNumber(number);
      case Integer number -> json.writeNumber(number);
      case Long number -> json.writeNumber(number);
      case Members members -> write(members.values, json);
      case Map<?, ?> members -> {
        json.writeStartObject();
        members.forEach((name, member) -> write(member, json.writeName(String.valueOf(name))));
        json.writeEndObject();
      }
      case Iterable<?> items -> {
        json.writeStartArray();
        items.forEach(item -> write(item, json));
        json.writeEndArray();
      }
      default -> throw new IllegalArgumentException("not a JSON value: " + value.getClass());
    }
  }

  // JSON lands in terminals and job logs too, and the escapes that make text safe there are JSON's.
  private static String quoted(String text) {
    var escaped = new StringBuilder(text.length());
    JsonStringEncoder.getInstance().quoteAsString(text, escaped);
    return '"' + TerminalText.line(escaped.toString()) + '"';
  }

  private static final class Indented extends ObjectWriteContext.Base {
    @Override
    public PrettyPrinter getPrettyPrinter() {
      var indenter = new DefaultIndenter("  ", "\n");
      return new DefaultPrettyPrinter(
              Separators.createDefaultInstance()
                  .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                  .withObjectEmptySeparator("")
                  .withArrayEmptySeparator(""))
          .withObjectIndenter(indenter)
          .withArrayIndenter(indenter);
    }
  }
}
