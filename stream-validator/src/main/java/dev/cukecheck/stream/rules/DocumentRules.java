package dev.cukecheck.stream.rules;

import dev.cukecheck.features.BrokenGherkinException;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.PickleCompiler;
import dev.cukecheck.stream.rules.Declared.Kind;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.Source;
import io.cucumber.messages.types.SourceMediaType;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Documents against their sources. */
final class DocumentRules {
  private static final String DEFAULT_LANGUAGE = "en";

  /** Before this version, parsers read Markdown otherwise than they do today. */
  private static final int MARKDOWN_SETTLED_SINCE = 17;

  /** The source is null if the message is malformed; its parse is kept only until it is used. */
  private record Text(int line, @Nullable Source source, @Nullable GherkinDocument parsed) {}

  private final StreamFaults faults;
  private final IdRules ids;
  private final ProtocolRules protocol;
  private final Map<String, Text> sources = new HashMap<>();
  private final Map<String, EnvelopeField> awaitingSource = new LinkedHashMap<>();

  private boolean sawAny;

  DocumentRules(StreamFaults faults, IdRules ids, ProtocolRules protocol) {
    this.faults = faults;
    this.ids = ids;
    this.protocol = protocol;
  }

  /** Parses a source as most runners would have. It needs no state, so any thread can do it. */
  static @Nullable GherkinDocument parseAhead(EnvelopeField message) {
    try {
      return message.isObject()
          ? FeatureParser.document(sourceOf(message), DEFAULT_LANGUAGE, () -> "")
          : null;
    } catch (BrokenGherkinException _) {
      return null;
    }
  }

  private static Source sourceOf(EnvelopeField message) {
    SourceMediaType type =
        message
                .get("mediaType")
                .textOrEmpty()
                .equals(SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_MARKDOWN.value())
            ? SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_MARKDOWN
            : SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN;
    return new Source(message.get("uri").textOrEmpty(), message.get("data").textOrEmpty(), type);
  }

  void source(EnvelopeField message, boolean wellFormed, @Nullable GherkinDocument parsed) {
    String uri = message.get("uri").textOrEmpty();
    var text = new Text(message.line(), wellFormed ? sourceOf(message) : null, parsed);
    sources.put(uri, text);
    EnvelopeField document = awaitingSource.remove(uri);
    if (document != null) {
      matchesSource(document, text);
    }
  }

  void document(EnvelopeField message, boolean wellFormed) {
    var nodes = new EnumMap<Kind, DocumentNode>(Kind.class);
    sawAny = true;
    var reader =
        new DocumentReader(
            (id, kind) ->
                ids.declare(
                    id, nodes.computeIfAbsent(kind, _ -> new DocumentNode(kind, message.line()))));
    GherkinDocument document = reader.read(message);
    DocumentNode scenarios = nodes.get(Kind.SCENARIO);
    if (wellFormed && checkAgainstSource(message) && scenarios != null) {
      var pickles = new HashMap<List<String>, Pickle>();
      for (Pickle pickle : PickleCompiler.compile(document, () -> "")) {
        pickles.put(pickle.getAstNodeIds(), pickle);
      }
      scenarios.pickles = pickles;
      scenarios.stepsTyped = reader.allStepsTyped();
    }
  }

  boolean sawAny() {
    return sawAny;
  }

  /** Whether the document can be trusted. */
  private boolean checkAgainstSource(EnvelopeField document) {
    String uri = document.get("uri").text();
    Text text = sources.get(uri);
    if (text != null) {
      sources.put(document.get("uri").textOrEmpty(), new Text(text.line(), text.source(), null));
      return matchesSource(document, text);
    }
    if (uri != null) {
      awaitingSource.put(uri, document);
    }
    return true;
  }

  private boolean matchesSource(EnvelopeField document, Text text) {
    if (text.source() == null) {
      return true;
    }
    // The runner may have had a default language, which only the document tells.
    String language = document.get("feature").get("language").textOrEmpty();
    StreamFault fault;
    boolean maybeNewSyntax;
    try {
      FormerKeywords.Respelled today = FormerKeywords.respell(text.source(), document);
      GherkinDocument expected = text.parsed();
      if (expected == null
          || !today.lines().isEmpty()
          || !expected.getFeature().map(Feature::getLanguage).orElse("").equals(language)) {
        expected =
            FeatureParser.document(
                today.source(),
                FeatureParser.isLanguage(language) ? language : DEFAULT_LANGUAGE,
                () -> "");
      }
      new DocumentComparison(today.lines()).compare(expected, document);
      return true;
    } catch (BrokenGherkinException e) {
      maybeNewSyntax = true;
      int line = e.errors().getFirst().getSource().getLocation().orElseThrow().getLine();
      fault =
          StreamFault.of(
              StreamRule.DOCUMENT_MATCHES_SOURCE,
              document,
              "the document's source does not parse: on its line " + line + ", " + e.getMessage());
    } catch (Mismatch mismatch) {
      maybeNewSyntax = FormerKeywords.hasUnknownKeyword(document);
      fault =
          mismatch.asFault(
              StreamRule.DOCUMENT_MATCHES_SOURCE, document.line(), "document", "source");
    }
    boolean otherGherkin =
        (maybeNewSyntax && protocol.isNewerThanBundled())
            || (text.source().getMediaType() == SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_MARKDOWN
                && !protocol.isAtLeast(MARKDOWN_SETTLED_SINCE));
    faults.report((otherGherkin ? fault.asWarning() : fault).against(text.line(), "the source"));
    // The nodes that it lacks may be those that pickles refer to.
    List.of(Kind.SCENARIO, Kind.GHERKIN_STEP, Kind.TABLE_ROW, Kind.TAG).forEach(ids::excuse);
    return false;
  }

  void finish() {
    awaitingSource.forEach(
        (uri, document) ->
            faults.reportAbsence(
                StreamFault.of(
                    StreamRule.DOCUMENT_HAS_SOURCE,
                    document.get("uri"),
                    "no source has the uri " + StreamFault.quote(uri))));
  }
}
