package dev.cukecheck.stream.rules;

import dev.cukecheck.schema.Violation;
import dev.cukecheck.stream.lines.Line;
import io.cucumber.messages.types.GherkinDocument;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is learnt from a line alone, on any thread.
 *
 * @param violations null if the schema was not yet known
 * @param parsedSource the document of a {@code source} message that parses without a default
 *     language
 */
public record PreparedLine(
    Line line, @Nullable List<Violation> violations, @Nullable GherkinDocument parsedSource) {
  Optional<String> notBase64() {
    return line instanceof Line.Json json ? json.notBase64() : Optional.empty();
  }
}
