package dev.cukecheck.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Writes small jars and files. */
final class Jars {
  private Jars() {}

  static void write(Path jar, Map<String, String> entries) throws IOException {
    PathUtils.createParentDirectories(jar);
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
  }

  static Path writeText(Path file, String text) throws IOException {
    PathUtils.createParentDirectories(file);
    return Files.writeString(file, text);
  }
}
