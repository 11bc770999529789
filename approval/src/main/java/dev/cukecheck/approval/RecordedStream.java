package dev.cukecheck.approval;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.Envelope;
import dev.cukecheck.stream.Envelopes;
import dev.cukecheck.stream.StreamValidator;
import dev.cukecheck.stream.Validation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A raw stream that has been through the validator. */
public final class RecordedStream {
  /** Both streams of a comparison are held in memory. */
  public static final int LARGEST_MEGABYTES = 128;

  private final String name;
  private final StreamValidator validator;
  private final Validation validation;
  private final List<Envelope> envelopes;

  /** Kept only where an erratum may have to correct it. */
  private final byte[] invalidContent;

  private RecordedStream(String name, byte[] content, StreamValidator validator) {
    this.name = name;
    this.validator = validator;
    validation = validator.validate(name, new ByteArrayInputStream(content));
    envelopes = Envelopes.readIntact(name, new ByteArrayInputStream(content));
    invalidContent = validation.valid() ? new byte[0] : content;
  }

  public static RecordedStream of(String name, byte[] content, StreamValidator validator) {
    return new RecordedStream(name, content, validator);
  }

  public static RecordedStream referenceOf(Sample sample) {
    return of(
        sample.name() + "/" + sample.referenceFile(), sample.reference(), new StreamValidator());
  }

  public static RecordedStream read(Path file, StreamValidator validator) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(PortablePath.of(file), in, validator);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  public static RecordedStream read(String name, InputStream in, StreamValidator validator) {
    try {
      byte[] content = in.readNBytes(LARGEST_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new CannotCheckException(
            name + " is over " + LARGEST_MEGABYTES + " MB, the most that can be compared");
      }
      return of(name, content, validator);
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }

  public String name() {
    return name;
  }

  public Validation validation() {
    return validation;
  }

  /** Every line that holds a message, also where the stream is invalid. */
  public List<Envelope> envelopes() {
    return envelopes;
  }

  /** An invalid stream without these faults, validated again. Every envelope stays on its line. */
  RecordedStream corrected(List<Erratum> errata) {
    if (validation.valid() || errata.isEmpty()) {
      return this;
    }
    // Latin-1 gives back every byte of a line that is not changed.
    String[] lines = new String(invalidContent, ISO_8859_1).split("\n", -1);
    List<Envelope> copies =
        envelopes.stream().map(each -> new Envelope(each.line(), each.json().deepCopy())).toList();
    errata.forEach(erratum -> erratum.correct(copies));
    for (int i = 0; i < copies.size(); i++) {
      Envelope copy = copies.get(i);
      if (!copy.equals(envelopes.get(i))) {
        lines[copy.line() - 1] = new String(copy.json().toString().getBytes(UTF_8), ISO_8859_1);
      }
    }
    return of(name, String.join("\n", lines).getBytes(ISO_8859_1), validator);
  }
}
