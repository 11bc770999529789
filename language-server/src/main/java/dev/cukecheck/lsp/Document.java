package dev.cukecheck.lsp;

import java.net.URI;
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
          ? Optional.of(Path.of(URI.create(parsed.toASCIIString())).normalize())
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
