package dev.cukecheck.approval;

import dev.cukecheck.diagnostics.CannotCheckException;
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

/**
 * A raw stream that has been through the validator.
 *
 * @param envelopes empty unless the stream is valid
 */
public record RecordedStream(String name, Validation validation, List<Envelope> envelopes) {
  /** Both streams of a comparison are held in memory. */
  public static final int LARGEST_MEGABYTES = 128;

  public static RecordedStream of(String name, byte[] content, StreamValidator validator) {
    Validation validation = validator.validate(name, new ByteArrayInputStream(content));
    return new RecordedStream(
        name,
        validation,
        validation.valid()
            ? Envelopes.readAll(name, new ByteArrayInputStream(content))
            : List.of());
  }

  public static RecordedStream referenceOf(Sample sample) {
    return of(
        sample.name() + "/" + sample.referenceFile(), sample.reference(), new StreamValidator());
  }

  public static RecordedStream read(Path file, StreamValidator validator) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in, validator);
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
}
