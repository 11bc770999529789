package dev.cukecheck.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Runtime archives for tests. */
final class Archives {
  private Archives() {}

  static Path write(Path archive, Map<String, String> files) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("cukecheck-1.0/" + file.getKey()));
        zip.write(file.getValue().getBytes(UTF_8));
      }
    }
    return archive;
  }
}
