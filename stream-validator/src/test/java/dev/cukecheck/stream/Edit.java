package dev.cukecheck.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A reference stream of the kit, to plant faults in. A message is named as {@code type#index}. */
final class Edit {
  private final List<String> lines;

  private Edit(List<String> lines) {
    this.lines = new ArrayList<>(lines);
  }

  static Edit of(String sample) {
    return new Edit(new String(Kit.bundled().sample(sample).reference(), UTF_8).lines().toList());
  }

  static Stream<String> samples() {
    return Kit.bundled().samples().stream().map(Sample::name);
  }

  List<String> lines() {
    return lines;
  }

  Edit copy() {
    return new Edit(lines);
  }

  /** Sets the value at a JSON pointer into the message; single quotes stand for double ones. */
  Edit set(String message, String pointer, String json) {
    JsonNode value = EnvelopeWriter.MAPPER.readTree(json.replace('\'', '"'));
    return change(message, pointer, (parent, name) -> parent.set(name, value));
  }

  Edit setText(String message, String pointer, String text) {
    return change(message, pointer, (parent, name) -> parent.put(name, text));
  }

  Edit unset(String message, String pointer) {
    return change(message, pointer, ObjectNode::remove);
  }

  Edit remove(String... messages) {
    for (String message : messages) {
      lines.remove(indexOf(message));
    }
    return this;
  }

  Edit repeat(String message) {
    lines.add(indexOf(message), lines.get(indexOf(message)));
    return this;
  }

  Edit insertBefore(String message, String line) {
    lines.add(indexOf(message), line.replace('\'', '"'));
    return this;
  }

  Edit moveBefore(String message, String other) {
    int from = indexOf(message);
    int to = indexOf(other);
    lines.add(from < to ? to - 1 : to, lines.remove(from));
    return this;
  }

  Edit cutAt(String message) {
    lines.subList(indexOf(message), lines.size()).clear();
    return this;
  }

  Edit replace(String text, String replacement) {
    assertThat(text()).contains(text);
    lines.replaceAll(line -> line.replace(text, replacement));
    return this;
  }

  /** Gives every timestamp the same value, so that lines can move without a fault of time. */
  Edit timeless() {
    lines.replaceAll(
        line ->
            line.replaceAll("\"timestamp\":\\{.*?}", "\"timestamp\":{\"seconds\":1,\"nanos\":0}"));
    return this;
  }

  String text() {
    return String.join("\n", lines) + "\n";
  }

  Validation validate() {
    return validate(new StreamValidator(), text());
  }

  static Validation validate(StreamValidator validator, String text) {
    return validator.validate("test.ndjson", new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Asserts that these are all the findings, in order. */
  void breaks(String... rules) {
    List<Finding> findings = validate().findings();
    assertThat(findings).as("%s", findings).extracting(Finding::rule).containsExactly(rules);
  }

  void isClean() {
    assertThat(validate().findings()).isEmpty();
  }

  private Edit change(String message, String pointer, BiConsumer<ObjectNode, String> change) {
    int index = indexOf(message);
    JsonNode envelope = EnvelopeWriter.MAPPER.readTree(lines.get(index));
    int last = pointer.lastIndexOf('/');
    change.accept(
        (ObjectNode) envelope.iterator().next().at(pointer.substring(0, last)),
        pointer.substring(last + 1));
    lines.set(index, envelope.toString());
    return this;
  }

  private int indexOf(String message) {
    String[] parts = message.split("#", 2);
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).startsWith("{\"" + parts[0] + "\""))
        .skip(parts.length == 1 ? 0 : Long.parseLong(parts[1]))
        .findFirst()
        .orElseThrow();
  }
}
