package dev.cukecheck.cli;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/** The shells of Windows leave wildcards to the program, and no file there has one in its name. */
final class Wildcards {
  private Wildcards() {}

  /** The files that an argument names, sorted. Only its last name may have wildcards. */
  static List<Path> expand(String argument, FileSystem system) {
    int start = Math.max(argument.lastIndexOf('/'), argument.lastIndexOf('\\')) + 1;
    String name = argument.substring(start);
    if (!system.getSeparator().equals("\\") || !(name.contains("*") || name.contains("?"))) {
      return List.of(system.getPath(argument));
    }
    Path folder = system.getPath(argument.substring(0, start));
    try (DirectoryStream<Path> entries =
        Files.newDirectoryStream(folder, name.replaceAll("[\\[{}]", "\\\\$0"))) {
      List<Path> files = StreamSupport.stream(entries.spliterator(), false).sorted().toList();
      if (files.isEmpty()) {
        throw new CannotCheckException("`" + argument + "` matches no file");
      }
      return files;
    } catch (IOException e) {
      throw CannotCheckException.reading(argument, e);
    }
  }
}
