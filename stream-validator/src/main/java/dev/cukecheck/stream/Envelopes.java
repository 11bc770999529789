package dev.cukecheck.stream;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.schema.QuickSchemaCheck;
import dev.cukecheck.stream.lines.Bodies;
import dev.cukecheck.stream.lines.Line;
import dev.cukecheck.stream.lines.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads a stream without judging it. Blank lines are passed over; a line that is not a JSON object
 * ends the reading with a {@link CannotCheckException}.
 */
public final class Envelopes {
  private Envelopes() {}

  public static List<Envelope> readAll(Path file) {
    var envelopes = new ArrayList<Envelope>();
    read(file, Bodies.KEPT, envelopes::add);
    return envelopes;
  }

  /** The name is for messages. The caller closes the input. */
  public static List<Envelope> readAll(String name, InputStream in) {
    var envelopes = new ArrayList<Envelope>();
    read(name, in, Bodies.KEPT, envelopes::add);
    return envelopes;
  }

  /** Reads in little memory: the body of a large attachment is given as empty. */
  public static void forEach(Path file, Consumer<Envelope> action) {
    read(file, Bodies.LARGE_ONES_DROPPED, action);
  }

  private static void read(Path file, Bodies bodies, Consumer<Envelope> action) {
    try (InputStream in = Files.newInputStream(file)) {
      read(file.toString(), in, bodies, action);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  private static void read(String name, InputStream in, Bodies bodies, Consumer<Envelope> action) {
    new LineReader<Line>(
            name,
            bodies,
            () -> QuickSchemaCheck.UNDECIDED,
            line -> line,
            (line, number) -> {
              switch (line) {
                case Line.Json json -> action.accept(new Envelope(number, json.envelope()));
                case Line.Broken broken ->
                    throw new CannotCheckException(
                        name + ":" + number + ": the line is not a JSON object: " + broken.cause());
              }
            })
        .read(in);
  }
}
