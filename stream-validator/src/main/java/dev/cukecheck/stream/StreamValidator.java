package dev.cukecheck.stream;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.schema.MessagesSchema;
import dev.cukecheck.stream.lines.Bodies;
import dev.cukecheck.stream.lines.Line;
import dev.cukecheck.stream.lines.LineReader;
import dev.cukecheck.stream.rules.ValidationOptions;
import dev.cukecheck.stream.rules.ValidationPass;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.ObjIntConsumer;

/** Checks a Messages stream against its schema and the stream rules, in one pass. Immutable. */
public final class StreamValidator {
  private final ValidationOptions options;

  /** For a whole run, against the schema of the version that the stream declares. */
  public StreamValidator() {
    this(new ValidationOptions(Optional.empty(), Optional.empty(), false));
  }

  private StreamValidator(ValidationOptions options) {
    this.options = options;
  }

  /** The stream must declare exactly this protocol version. */
  public StreamValidator demanding(String protocolVersion) {
    return new StreamValidator(
        new ValidationOptions(Optional.of(protocolVersion), options.schema(), options.partial()));
  }

  /** This schema is used, whatever the stream declares. */
  public StreamValidator withSchema(MessagesSchema schema) {
    return new StreamValidator(
        new ValidationOptions(options.protocolVersion(), Optional.of(schema), options.partial()));
  }

  /** The stream may be the beginning of a run that is still going. */
  public StreamValidator partial() {
    return new StreamValidator(
        new ValidationOptions(options.protocolVersion(), options.schema(), true));
  }

  /**
   * Validates a file.
   *
   * @throws CannotCheckException if it is unreadable or past a limit
   */
  public Validation validate(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return validate(PortablePath.of(file), in);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  /** The name stands in the findings. The caller closes the input. */
  public Validation validate(String name, InputStream in) {
    return validate(name, in, Bodies.LARGE_ONES_DROPPED, (_, _) -> {});
  }

  /** Also hands on each line that is not blank, whole and with its number. */
  public Validation validate(String name, InputStream in, ObjIntConsumer<Line> eachLine) {
    return validate(name, in, Bodies.KEPT, eachLine);
  }

  /** Validates lines that were read before, by their numbers. */
  public Validation validate(String name, SortedMap<Integer, Line> lines) {
    var pass = new ValidationPass(name, options);
    lines.forEach((number, line) -> pass.accept(pass.prepare(line), number));
    return pass.finish();
  }

  private Validation validate(
      String name, InputStream in, Bodies bodies, ObjIntConsumer<Line> eachLine) {
    var pass = new ValidationPass(name, options);
    new LineReader<>(
            name,
            bodies,
            pass::shape,
            pass::prepare,
            (prepared, number) -> {
              pass.accept(prepared, number);
              eachLine.accept(prepared.line(), number);
            })
        .read(in);
    return pass.finish();
  }
}
