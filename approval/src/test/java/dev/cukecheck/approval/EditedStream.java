package dev.cukecheck.approval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.StreamValidator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A reference stream for a test to change. */
public final class EditedStream {
  final List<ObjectNode> envelopes = new ArrayList<>();
  private final Sample sample;

  private EditedStream(Sample sample) {
    this.sample = sample;
    new String(sample.reference(), UTF_8)
        .lines()
        .forEach(line -> envelopes.add((ObjectNode) JsonMapper.shared().readTree(line)));
  }

  public static EditedStream of(String sample) {
    return new EditedStream(Kit.bundled().sample(sample));
  }

  EditedStream copy() {
    var copy = new EditedStream(sample);
    copy.envelopes.clear();
    envelopes.forEach(envelope -> copy.envelopes.add(envelope.deepCopy()));
    return copy;
  }

  /** The messages of one type. */
  public List<ObjectNode> all(String type) {
    return envelopes.stream()
        .filter(each -> each.has(type))
        .map(each -> (ObjectNode) each.get(type))
        .toList();
  }

  /** Changes every object, at any depth, that has the field. */
  public EditedStream each(String field, Consumer<ObjectNode> change) {
    envelopes.forEach(envelope -> visit(envelope, field, change));
    return this;
  }

  public EditedStream rewrite(String field, UnaryOperator<String> change) {
    return each(field, holder -> holder.put(field, change.apply(holder.get(field).asString())));
  }

  public EditedStream without(String type) {
    envelopes.removeIf(envelope -> envelope.has(type));
    return this;
  }

  /** Replaces text in the JSON. */
  public EditedStream replace(String from, String to) {
    assertThat(text()).contains(from);
    envelopes.replaceAll(
        envelope ->
            (ObjectNode) JsonMapper.shared().readTree(envelope.toString().replace(from, to)));
    return this;
  }

  /** Where the first envelope of a type is. */
  int indexOf(String type) {
    return IntStream.range(0, envelopes.size())
        .filter(i -> envelopes.get(i).has(type))
        .findFirst()
        .orElseThrow();
  }

  /** Takes the attempts out, and puts back what the function makes of those of each test case. */
  EditedStream rearrangeAttempts(Function<List<List<ObjectNode>>, List<ObjectNode>> arrange) {
    if (all("testCaseStarted").isEmpty()) {
      return this;
    }
    int first = indexOf("testCaseStarted");
    int end =
        envelopes.lastIndexOf(
                envelopes.stream().filter(each -> each.has("testCaseFinished")).toList().getLast())
            + 1;
    var byCase = new LinkedHashMap<String, List<ObjectNode>>();
    String testCase = "";
    for (ObjectNode envelope : envelopes.subList(first, end)) {
      testCase = envelope.at("/testCaseStarted/testCaseId").asString(testCase);
      byCase.computeIfAbsent(testCase, _ -> new ArrayList<>()).add(envelope);
    }
    envelopes.subList(first, end).clear();
    envelopes.addAll(first, arrange.apply(new ArrayList<>(byCase.values())));
    return this;
  }

  public String text() {
    return envelopes.stream().map(envelope -> envelope + "\n").collect(joining());
  }

  RecordedStream recorded() {
    return RecordedStream.of("actual", text().getBytes(UTF_8), new StreamValidator());
  }

  /** Judges it against its sample. It must be valid, so that the comparison is what decides. */
  public ApprovalVerdict judge(String... allowances) {
    return judge(
        new ComparisonPolicy(
            Allowances.DEFAULTS, Stream.of(allowances).map(Allowances::optional).toList()));
  }

  ApprovalVerdict judge(ComparisonPolicy policy) {
    ApprovalVerdict verdict = Approval.of(sample).judge(recorded(), policy);
    assertThat(verdict.violations()).isEmpty();
    return verdict;
  }

  private static void visit(JsonNode node, String field, Consumer<ObjectNode> change) {
    node.forEach(child -> visit(child, field, change));
    if (node instanceof ObjectNode object && object.has(field)) {
      change.accept(object);
    }
  }
}
