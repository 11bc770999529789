package dev.cukecheck.diagnostics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A kind of file that a command writes where the user says. It only ever takes the place of an
 * empty file or of an earlier one of its kind, so that a mistyped path costs nothing.
 *
 * @param name with its article, such as "a baseline"
 * @param mark a regex that is found in the first 16 KiB of every such file; a dot matches line ends
 */
public record OutputKind(String name, String mark) {
  private static final int HEAD_BYTES = 16_384;

  /** Throws {@link CannotCheckException} if writing the file would lose something else. */
  public void requireRoom(Path file) {
    if (Files.isRegularFile(file, NOFOLLOW_LINKS) && !isReplaceable(file)) {
      throw new CannotCheckException(
          "%s exists and is not %s, so it is not overwritten; move it, or choose another path"
              .formatted(file.normalize(), name));
    }
  }

  /** Writes the file whole or not at all, if there is room for it. */
  public void write(Path file, AtomicFile.Content content) {
    requireRoom(file);
    AtomicFile.write(file, content);
  }

  public void write(Path file, String text) {
    write(file, out -> out.write(text));
  }

  /** Deletes an earlier output of this kind, and leaves any other file alone. */
  public void discard(Path file) {
    try {
      if (Files.isRegularFile(file, NOFOLLOW_LINKS) && isReplaceable(file)) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      throw CannotCheckException.writing(file, e);
    }
  }

  private boolean isReplaceable(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(HEAD_BYTES);
      String head = new String(bytes, UTF_8).replace("\uFEFF", "");
      return (head.isBlank() && bytes.length < HEAD_BYTES)
          || Pattern.compile(mark, Pattern.DOTALL).matcher(head).find();
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }
}
