package dev.cukecheck.schema;

import java.util.List;
import java.util.function.BiPredicate;
import tools.jackson.databind.JsonNode;

/**
 * The bundled schema that is used for a protocol version without one of its own, and which of its
 * findings would hold in that version too.
 */
public final class SubstituteSchema {
  private final ProtocolVersion version;
  private final BiPredicate<Violation, JsonNode> certain;

  private SubstituteSchema(ProtocolVersion version, BiPredicate<Violation, JsonNode> certain) {
    this.version = version;
    this.certain = certain;
  }

  /** For a declared version that is not bundled. */
  public static SubstituteSchema forVersion(String declared) {
    ProtocolVersion nearest = BundledSchemas.nearest(declared);
    List<ProtocolVersion> bundled = BundledSchemas.versions();
    ProtocolVersion wanted = ProtocolVersion.near(declared).orElse(null);
    if (wanted == null || wanted.compareTo(bundled.getFirst()) < 0) {
      // Fields and the spelling of values have changed since, but no object became a plain value.
      return new SubstituteSchema(
          nearest,
          (violation, _) ->
              violation.kind() == Violation.Kind.WRONG_STRUCTURE || violation.isUnknownStatus());
    }
    int side = Integer.signum(wanted.compareTo(nearest));
    int other = bundled.indexOf(nearest) + side;
    if (side == 0) {
      return allowingAdditions(nearest);
    }
    if (other == bundled.size()) {
      // It may also have a new kind of hook, source or pattern.
      return new SubstituteSchema(
          nearest,
          (violation, _) ->
              violation.kind() == Violation.Kind.UNKNOWN_CONSTANT
                  ? violation.isUnknownStatus()
                  : !violation.surplus());
    }
    return new SubstituteSchema(
        nearest,
        (violation, envelope) ->
            BundledSchemas.of(bundled.get(other)).check(envelope).stream()
                .anyMatch(each -> each.path().equals(violation.path())));
  }

  /** For a version that may be later than this one, and may have properties that it lacks. */
  public static SubstituteSchema allowingAdditions(ProtocolVersion version) {
    return new SubstituteSchema(version, (violation, _) -> !violation.surplus());
  }

  public ProtocolVersion version() {
    return version;
  }

  /** Whether the version that it stands in for rejects this too, as far as can be known. */
  public boolean isCertain(Violation violation, JsonNode envelope) {
    return certain.test(violation, envelope);
  }
}
