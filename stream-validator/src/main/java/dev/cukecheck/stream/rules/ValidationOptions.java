package dev.cukecheck.stream.rules;

import dev.cukecheck.schema.MessagesSchema;
import java.util.Optional;

/**
 * What the caller asks of a stream, beyond the rules.
 *
 * @param protocolVersion the version that it must declare
 * @param schema takes the place of the declared version's
 * @param partial whether the run may still be going
 */
public record ValidationOptions(
    Optional<String> protocolVersion, Optional<MessagesSchema> schema, boolean partial) {}
