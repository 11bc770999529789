package dev.cukecheck.lsp;

import java.io.IOException;
import java.net.URI;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file that is open in the editor.
 *
 * @param uri as the editor spells it
 * @param saved whether the user has saved this very text
 */
record Document(String uri, int version, Lines lines, boolean saved) {

  /** The file that a URI names; empty for a buffer that has none. */
  static Optional<Path> fileOf(String uri) {
    try {
      URI parsed = URI.create(uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D"));
      return "file".equalsIgnoreCase(parsed.getScheme())
          ? Optional.of(asOnDisk(Path.of(URI.create(parsed.toASCIIString())).normalize()))
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** On Windows an editor keeps the letter case that was typed, and the analysis has the disk's. */
  static Path asOnDisk(Path file) {
    try {
      Path real = file.toRealPath(LinkOption.NOFOLLOW_LINKS);
      return real.equals(file) && real.getNameCount() > 0
          ? file.getRoot().resolve(real.subpath(0, real.getNameCount()))
          : file;
    } catch (IOException _) {
      return file;
    }
  }
}
