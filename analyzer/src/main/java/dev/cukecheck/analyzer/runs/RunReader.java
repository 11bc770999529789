package dev.cukecheck.analyzer.runs;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.runs.RecordedRun.Definition;
import dev.cukecheck.analyzer.runs.RecordedRun.Origin;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.Envelopes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads a stream leniently: real runners break stream rules in ways that don't matter here. */
final class RunReader {
  private static final Pattern SLASHED = Pattern.compile("/(.*)/([dgimsuvxy]*)", Pattern.DOTALL);

  private record PickleStep(String uri, int line, String text, List<String> tags) {
    RecordedRun.Step ran(int streamLine, List<Definition> definitions, boolean ambiguous) {
      return new RecordedRun.Step(streamLine, line, text, tags, definitions, ambiguous);
    }
  }

  private record TestStep(
      int streamLine, String id, String pickleStepId, List<String> definitionIds) {}

  private final Map<String, Definition> definitions = new LinkedHashMap<>();
  private final List<RecordedRun.Type> parameterTypes = new ArrayList<>();
  private final Map<String, Integer> featureLines = new LinkedHashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<String, String> languages = new HashMap<>();
  private final Map<String, Integer> stepLines = new HashMap<>();
  private final Map<String, PickleStep> pickleSteps = new HashMap<>();
  private final List<TestStep> testSteps = new ArrayList<>();
  private final Set<String> ambiguousSteps = new HashSet<>();
  private Runner runner = Runner.of("the runner", PatternSyntax.searching(RegexFlavor.JAVASCRIPT));
  private boolean finished;

  private RunReader() {}

  /**
   * Throws {@link CannotCheckException} for a stream that can't list all of a run's definitions.
   */
  static RecordedRun read(Path file, String name) {
    var reader = new RunReader();
    Envelopes.forEach(file, reader::accept);
    if (reader.definitions.isEmpty()) {
      throw new CannotCheckException(
          file
              + " has no stepDefinition messages: its run ended early, or its runner publishes none");
    }
    if (!reader.finished) {
      throw new CannotCheckException(file + " is cut off: it ends before testRunFinished");
    }
    return new RecordedRun(
        name,
        reader.runner,
        List.copyOf(reader.definitions.values()),
        List.copyOf(reader.parameterTypes),
        reader.features());
  }

  private void accept(Envelope envelope) {
    JsonNode message = envelope.message();
    String uri = text(message, "uri");
    switch (envelope.type()) {
      case "meta" -> runner = runner(message);
      case "source" -> {
        featureLines.putIfAbsent(uri, envelope.line());
        texts.put(uri, text(message, "data"));
      }
      case "gherkinDocument" -> {
        featureLines.putIfAbsent(uri, envelope.line());
        languages.put(uri, text(message.path("feature"), "language"));
        for (JsonNode steps : message.findValues("steps")) {
          steps.forEach(step -> stepLines.put(text(step, "id"), line(step)));
        }
      }
      case "pickle" -> pickle(message, uri);
      case "parameterType" ->
          parameterTypes.add(
              new RecordedRun.Type(
                  envelope.line(),
                  text(message, "name"),
                  strings(message.path("regularExpressions")),
                  origin(message)));
      case "stepDefinition" ->
          definitions.put(
              text(message, "id"),
              new Definition(envelope.line(), pattern(message.path("pattern")), origin(message)));
      case "testCase" -> testCase(message, envelope.line());
      case "testStepFinished" -> {
        if (text(message.path("testStepResult"), "status").equals("AMBIGUOUS")) {
          ambiguousSteps.add(text(message, "testStepId"));
        }
      }
      case "testRunFinished" -> finished = true;
      default -> {}
    }
  }

  private void pickle(JsonNode pickle, String uri) {
    List<String> tags = pickle.path("tags").valueStream().map(tag -> text(tag, "name")).toList();
    for (JsonNode step : pickle.path("steps")) {
      int line = stepLines.getOrDefault(step.path("astNodeIds").path(0).asString(""), 0);
      pickleSteps.put(text(step, "id"), new PickleStep(uri, line, text(step, "text"), tags));
    }
  }

  private void testCase(JsonNode testCase, int streamLine) {
    for (JsonNode step : testCase.path("testSteps")) {
      if (step.has("pickleStepId") && step.has("stepDefinitionIds")) {
        testSteps.add(
            new TestStep(
                streamLine,
                text(step, "id"),
                text(step, "pickleStepId"),
                strings(step.path("stepDefinitionIds"))));
      }
    }
  }

  private List<RecordedRun.Feature> features() {
    var steps = new HashMap<String, List<RecordedRun.Step>>();
    for (TestStep step : testSteps) {
      PickleStep written = pickleSteps.get(step.pickleStepId());
      if (written != null && definitions.keySet().containsAll(step.definitionIds())) {
        List<Definition> listed =
            step.definitionIds().stream().map(id -> requireNonNull(definitions.get(id))).toList();
        boolean ambiguous = listed.size() > 1 || ambiguousSteps.contains(step.id());
        steps
            .computeIfAbsent(written.uri(), _ -> new ArrayList<>())
            .add(written.ran(step.streamLine(), listed, ambiguous));
      }
    }
    var features = new ArrayList<RecordedRun.Feature>();
    featureLines.forEach(
        (uri, line) ->
            features.add(
                new RecordedRun.Feature(
                    line,
                    uri,
                    Optional.ofNullable(texts.get(uri)),
                    languages.getOrDefault(uri, ""),
                    steps.getOrDefault(uri, List.of()))));
    return features;
  }

  /** JavaScript's regexes, which search, stand in for those of a language that we don't model. */
  private static Runner runner(JsonNode meta) {
    String name = text(meta.path("implementation"), "name");
    String clues = (name + " " + text(meta.path("runtime"), "name")).toLowerCase(Locale.ROOT);
    PatternSyntax syntax = PatternSyntax.searching(RegexFlavor.JAVASCRIPT);
    if (clues.contains("ruby")) {
      syntax = PatternSyntax.searching(RegexFlavor.RUBY);
    } else if (clues.matches(".*\\b(jvm|vm|java)\\b.*")) {
      syntax = new PatternSyntax(RegexFlavor.JAVA, Anchoring.WHOLE, CucumberExpressions.LOCALIZED);
    }
    return Runner.of(name.isEmpty() ? "the runner" : name, syntax);
  }

  private static StepPattern pattern(JsonNode pattern) {
    String source = text(pattern, "source");
    if (!text(pattern, "type").equals("REGULAR_EXPRESSION")) {
      return StepPattern.expression(source);
    }
    Matcher slashed = SLASHED.matcher(source);
    return slashed.matches()
        ? StepPattern.regex(slashed.group(1), slashed.group(2))
        : StepPattern.regex(source, "");
  }

  private static Origin origin(JsonNode message) {
    JsonNode reference = message.path("sourceReference");
    JsonNode jvm =
        reference.has("javaMethod")
            ? reference.path("javaMethod")
            : reference.path("javaStackTraceElement");
    String className = text(jvm, "className");
    String uri =
        className.isEmpty()
            ? text(reference, "uri")
            : className.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
    return new Origin(uri, line(reference), text(jvm, "methodName"));
  }

  private static int line(JsonNode located) {
    return located.path("location").path("line").asInt(0);
  }

  private static String text(JsonNode object, String property) {
    return object.path(property).asString("");
  }

  private static List<String> strings(JsonNode array) {
    return array.valueStream().map(item -> item.asString("")).toList();
  }
}
