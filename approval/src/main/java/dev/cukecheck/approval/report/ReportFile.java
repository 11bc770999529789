package dev.cukecheck.approval.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The files of a report. Their names are common ones, so each is known by a mark in its head. */
enum ReportFile {
  RESULT("*.json", "\"title\".*\"kit\".*\"protocol\""),
  JUNIT("*.junit.xml", "Compatibility Kit "),
  BADGE("*.svg", ">CCK "),
  TABLE("support.md", "^\\| Sample "),
  PAGE("index.html", "<title>Cucumber conformance</title>");

  private static final int HEAD_BYTES = 16_384;

  private final String pattern;
  private final String mark;

  ReportFile(String pattern, String mark) {
    this.pattern = pattern;
    this.mark = mark;
  }

  Path in(Path folder, String stem) {
    return folder.resolve(pattern.replace("*", stem));
  }

  void checkRoom(Path folder, String stem) {
    Path file = in(folder, stem);
    if (!Files.isRegularFile(file)) {
      return;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), UTF_8);
      if (!head.isEmpty() && !Pattern.compile(mark, Pattern.DOTALL).matcher(head).find()) {
        throw new CannotCheckException(
            file + " is not an earlier report, so it is not overwritten; choose another folder");
      }
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }
}
