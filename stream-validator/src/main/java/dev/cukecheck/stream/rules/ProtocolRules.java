package dev.cukecheck.stream.rules;

import dev.cukecheck.schema.BundledSchemas;
import dev.cukecheck.schema.MessagesSchema;
import dev.cukecheck.schema.ProtocolVersion;
import dev.cukecheck.schema.SubstituteSchema;
import dev.cukecheck.schema.Violation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The meta message, the schema that follows from it, and what that schema finds. */
final class ProtocolRules {
  /** Rules that say more about a value than the schema's bounds do. */
  private static final List<StreamRule> MORE_PRECISE =
      List.of(StreamRule.TIME_RANGE, StreamRule.ATTEMPT_NUMBER, StreamRule.MATCH_ARGUMENT_OFFSET);

  /** Before this version, empty texts and lists were left out, as Protocol Buffers do. */
  private static final int DEFAULTS_WRITTEN_SINCE = 16;

  private static final Pattern HOLDS_IDS =
      Pattern.compile("\\$\\.gherkinDocument.*|.*(\\.id|Ids?|[sS]teps|\\.uri)(\\[\\d+])?");
  private static final Set<String> PARSER_MESSAGES =
      Set.of("source", "gherkinDocument", "pickle", "parseError");
  private static final Pattern INDEX = Pattern.compile("\\[\\d+]");

  private final StreamFaults faults;
  private final ValidationOptions options;
  private volatile @Nullable MessagesSchema schema;
  private String schemaName = "the given schema";
  private @Nullable SubstituteSchema substitute;
  private boolean onlyParserMessages = true;
  private @Nullable String declared;
  private int major = Integer.MAX_VALUE;
  private int metaLine;

  ProtocolRules(StreamFaults faults, ValidationOptions options) {
    this.faults = faults;
    this.options = options;
    this.schema = options.schema().orElse(null);
  }

  void meta(EnvelopeField meta, boolean first) {
    if (metaLine > 0) {
      faults.report(
          StreamFault.of(StreamRule.META_ONCE, meta, "this is a second meta")
              .against(metaLine, "the first"));
      return;
    }
    metaLine = meta.line();
    if (!first) {
      faults.report(StreamFault.of(StreamRule.META_FIRST, meta, "other messages come before meta"));
    }
    EnvelopeField version = meta.get("protocolVersion");
    declared = version.text();
    major = ProtocolVersion.near(version.textOrEmpty()).map(ProtocolVersion::major).orElse(major);
    String demanded = options.protocolVersion().orElse(null);
    if (demanded != null && !demanded.equals(declared)) {
      String actual =
          declared == null ? "no protocol version" : "protocol " + StreamFault.quote(declared);
      faults.report(
          StreamFault.of(
              StreamRule.PROTOCOL_VERSION_DEMANDED,
              version,
              "the stream declares " + actual + ", not " + StreamFault.quote(demanded)));
    }
    if (schema == null) {
      choose(version);
    } else if (substitute != null) {
      faults.note("meta comes too late to choose the schema; " + schemaName + " was used");
    }
  }

  private void choose(EnvelopeField version) {
    ProtocolVersion nearest = BundledSchemas.nearest(version.textOrEmpty());
    use(nearest);
    substitute =
        nearest.toString().equals(declared)
            ? null
            : SubstituteSchema.forVersion(version.textOrEmpty());
    if (declared == null) {
      // Every version asks for this, so it is an error whichever was meant.
      faults.reportOnce(
          version.path(),
          StreamFault.of(
              StreamRule.SCHEMA_VALID, version, "`protocolVersion` is required, as a string"));
    } else if (substitute != null) {
      String message =
          "no schema is bundled for protocol %s; that of %s is used, and warns where the two may differ"
              .formatted(StreamFault.quote(declared), nearest);
      faults.report(StreamFault.of(StreamRule.PROTOCOL_VERSION_KNOWN, version, message));
    }
  }

  private MessagesSchema use(ProtocolVersion version) {
    MessagesSchema chosen = BundledSchemas.of(version);
    schemaName = "the schema of " + version;

    schema = chosen;
    return chosen;
  }

  /** Once it is not null, it never changes. */
  @Nullable MessagesSchema schemaIfChosen() {
    return schema;
  }

  /** The newest, if the stream has not said. */
  MessagesSchema schema() {
    MessagesSchema chosen = schema;
    if (chosen != null) {
      return chosen;
    }
    ProtocolVersion newest = BundledSchemas.versions().getLast();
    substitute =
        onlyParserMessages
            ? SubstituteSchema.allowingAdditions(newest)
            : SubstituteSchema.forVersion("");
    return use(newest);
  }

  void saw(JsonNode envelope) {
    onlyParserMessages =
        onlyParserMessages && PARSER_MESSAGES.containsAll(envelope.propertyNames());
  }

  /** Whether a Gherkin parser wrote the stream. A runner's has a meta, even when it is cut off. */
  boolean isParserOnly() {
    return onlyParserMessages && options.protocolVersion().isEmpty();
  }

  Optional<String> declared() {
    return Optional.ofNullable(declared);
  }

  /** Whether the declared version has what this major version brought. */
  boolean isAtLeast(int majorVersion) {
    return major >= majorVersion;
  }

  /** Whether the declared version is later than all that are bundled. */
  boolean isNewerThanBundled() {
    return declared()
        .flatMap(ProtocolVersion::near)
        .filter(version -> version.compareTo(BundledSchemas.versions().getLast()) > 0)
        .isPresent();
  }

  /** Whether a message with these violations still has all that the other rules compare. */
  boolean isWellFormed(List<Violation> violations) {
    return violations.isEmpty()
        || !isAtLeast(DEFAULTS_WRITTEN_SINCE)
        || violations.stream().allMatch(Violation::surplus);
  }

  /** Whether it is about the envelope's own properties, and not the inside of a message. */
  static boolean concernsEnvelope(Violation violation) {
    return violation.path().lastIndexOf('.') <= 1;
  }

  void report(Violation violation, JsonNode envelope, int line) {
    String path = violation.path();
    if (MORE_PRECISE.stream().anyMatch(rule -> faults.has(rule, line, path))
        || faults.has(StreamRule.SCHEMA_VALID, line, path)) {
      return;
    }
    boolean binding = substitute == null || substitute.isCertain(violation, envelope);
    StreamFault fault =
        StreamFault.of(
            StreamRule.SCHEMA_VALID, line, path, violation.message() + " (by " + schemaName + ")");
    faults.reportFirstOf(
        INDEX.matcher(path).replaceAll("") + violation.message(),
        binding ? fault : fault.asWarning());
    if (binding
        && (concernsEnvelope(violation)
            || (!violation.surplus() && HOLDS_IDS.matcher(path).matches()))) {
      faults.lose(line);
    }
  }

  void finish() {
    if (isParserOnly()) {
      faults.note("the stream has only a parser's messages, so no meta and no run are asked for");
    } else if (metaLine == 0) {
      faults.reportAbsence(StreamFault.of(StreamRule.META_ONCE, 1, "$", "the stream has no meta"));
    }
  }
}
