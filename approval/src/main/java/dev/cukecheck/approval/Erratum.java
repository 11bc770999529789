package dev.cukecheck.approval;

import dev.cukecheck.stream.Envelope;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A known fault in references that upstream has published, and its correction. */
enum Erratum {
  RUN_HOOK_FINISH(
      "28.0.0", "testRunHookFinished names the run in place of its testRunHookStarted") {
    @Override
    void correct(List<Envelope> stream) {
      JsonNode run = null;
      JsonNode hook = null;
      for (Envelope envelope : stream) {
        if (envelope.type().equals("testRunStarted")) {
          run = envelope.message().get("id");
        } else if (envelope.type().equals("testRunHookStarted")) {
          hook = envelope.message().get("id");
        } else if (hook != null
            && envelope.json().path("testRunHookFinished") instanceof ObjectNode finish
            && finish.path("testRunHookStartedId").equals(run)) {
          finish.set("testRunHookStartedId", hook);
        }
      }
    }
  },

  GROUP_CHILDREN("31.1.0", "argument groups lack the `children` that Messages 31.1.0 requires") {
    @Override
    void correct(List<Envelope> stream) {
      stream.forEach(
          each -> each.json().path("testCase").findValues("group").forEach(Erratum::addChildren));
    }
  },

  FEATURE_KEYWORD(
      "", "a Markdown feature without a keyword lacks the `keyword` that Messages requires") {
    @Override
    boolean isIn(Envelope first) {
      JsonNode document = first.json().path("gherkinDocument");
      return document.path("uri").asString("").endsWith(".feature.md")
          && document.has("feature")
          && !document.path("feature").has("keyword");
    }

    @Override
    void correct(List<Envelope> stream) {
      for (Envelope envelope : stream) {
        if (envelope.json().at("/gherkinDocument/feature") instanceof ObjectNode feature
            && !feature.has("keyword")) {
          feature.put("keyword", "");
        }
      }
    }
  };

  private static final String AUTHOR_OF_REFERENCES = "fake-cucumber";

  private final String protocol;
  private final String description;

  Erratum(String protocol, String description) {
    this.protocol = protocol;
    this.description = description;
  }

  /**
   * The errata of one of upstream's references. It tells by itself, wherever the file was copied.
   */
  static List<Erratum> of(RecordedStream reference) {
    if (reference.validation().valid() || reference.envelopes().isEmpty()) {
      return List.of();
    }
    return Stream.of(values()).filter(each -> each.isIn(reference.envelopes().getFirst())).toList();
  }

  /** Whether the invalid reference that starts with this envelope has the fault. */
  boolean isIn(Envelope first) {
    JsonNode meta = first.message();
    return meta.at("/implementation/name").asString("").equals(AUTHOR_OF_REFERENCES)
        && meta.path("protocolVersion").asString("").equals(protocol);
  }

  /** Changes the envelopes that have the fault, in place. */
  abstract void correct(List<Envelope> stream);

  String description() {
    return description;
  }

  private static void addChildren(JsonNode node) {
    if (node instanceof ObjectNode group && !group.has("children")) {
      group.putArray("children");
    }
    node.path("children").forEach(Erratum::addChildren);
  }
}
