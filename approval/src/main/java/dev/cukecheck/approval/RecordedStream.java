package dev.cukecheck.approval;

import dev.cukecheck.approval.comparison.PackedEnvelopes;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.StreamValidator;
import dev.cukecheck.stream.Validation;
import dev.cukecheck.stream.lines.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** A raw stream that has been through the validator. */
public final class RecordedStream {
  /** Both streams of a comparison are held in memory. */
  public static final int LARGEST_MEGABYTES = 128;

  /** Enough to keep a corrected stream invalid. All the lines of a long log would fill the heap. */
  private static final int MOST_OTHER_LINES = 10_000;

  private final String name;
  private final StreamValidator validator;
  private final Validation validation;
  private final PackedEnvelopes envelopes = new PackedEnvelopes();

  /** The first lines that hold no message, by their numbers. */
  private final SortedMap<Integer, Line> otherLines = new TreeMap<>();

  /** The function validates the stream, and hands on each of its lines. */
  private RecordedStream(
      String name, StreamValidator validator, Function<ObjIntConsumer<Line>, Validation> validate) {
    this.name = name;
    this.validator = validator;
    validation = validate.apply(this::keep);
  }

  public static RecordedStream of(String name, byte[] content, StreamValidator validator) {
    refuseIfTooLarge(name, content.length);
    return validated(name, new ByteArrayInputStream(content), validator);
  }

  public static RecordedStream referenceOf(Sample sample) {
    return of(
        sample.name() + "/" + sample.referenceFile(), sample.reference(), new StreamValidator());
  }

  public static RecordedStream read(Path file, StreamValidator validator) {
    String name = PortablePath.of(file);
    try (InputStream in = Files.newInputStream(file)) {
      if (!Files.isRegularFile(file)) {
        return read(name, in, validator);
      }
      refuseIfTooLarge(name, Files.size(file));
      return validated(name, in, validator);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  /** Reads all of a pipe before it validates any, so that an endless one is refused at once. */
  public static RecordedStream read(String name, InputStream in, StreamValidator validator) {
    try {
      return of(name, in.readNBytes((LARGEST_MEGABYTES << 20) + 1), validator);
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }

  private static RecordedStream validated(String name, InputStream in, StreamValidator validator) {
    return new RecordedStream(name, validator, eachLine -> validator.validate(name, in, eachLine));
  }

  private static void refuseIfTooLarge(String name, long bytes) {
    if (bytes > (long) LARGEST_MEGABYTES << 20) {
      throw new CannotCheckException(
          name + " is over " + LARGEST_MEGABYTES + " MB, the most that can be compared");
    }
  }

  private void keep(Line line, int number) {
    if (line instanceof Line.Json json && !json.envelope().isEmpty()) {
      envelopes.append(new Envelope(number, json.envelope()));
    } else if (otherLines.size() < MOST_OTHER_LINES) {
      otherLines.put(number, line);
    }
  }

  public String name() {
    return name;
  }

  public Validation validation() {
    return validation;
  }

  /** Every line that holds a message, also where the stream is invalid. */
  public PackedEnvelopes envelopes() {
    return envelopes;
  }

  /** An invalid stream without these faults, validated again. Every envelope stays on its line. */
  RecordedStream corrected(List<Erratum> errata) {
    if (validation.valid() || errata.isEmpty()) {
      return this;
    }
    List<Envelope> copies = List.copyOf(envelopes);
    errata.forEach(erratum -> erratum.correct(copies));
    var lines = new TreeMap<>(otherLines);
    copies.forEach(
        copy ->
            lines.put(copy.line(), new Line.Json(copy.json(), copy.json().toString().length())));
    return new RecordedStream(
        name,
        validator,
        eachLine -> {
          lines.forEach((number, line) -> eachLine.accept(line, number));
          return validator.validate(name, lines);
        });
  }
}
