package dev.cukecheck.distribution;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.FilenameUtils;

/** The files of a tar or zip archive. Links become copies, since npm and pip install none. */
final class Archive {
  private final SequencedMap<String, Path> files = new LinkedHashMap<>();

  /** Adds a file under that name, or a folder's files below it. */
  Archive add(String name, Path source) throws IOException {
    try (Stream<Path> tree = Files.walk(source)) {
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        Path inside = Path.of(name).resolve(source.relativize(file));
        files.put(FilenameUtils.separatorsToUnix(inside.toString()), file);
      }
    }
    return this;
  }

  SequencedMap<String, Path> files() {
    return new LinkedHashMap<>(files);
  }

  void writeTarGz(Path target) throws IOException {
    var gzip = new GZIPOutputStream(new BufferedOutputStream(Files.newOutputStream(target)));
    try (var tar = new TarArchiveOutputStream(gzip, "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (var file : files.entrySet()) {
        var entry = new TarArchiveEntry(file.getKey());
        entry.setMode(mode(file.getValue()));
        entry.setSize(Files.size(file.getValue()));
        entry.setModTime(Files.getLastModifiedTime(file.getValue()));
        put(tar, entry, file.getValue());
      }
    }
  }

  void writeZip(Path target) throws IOException {
    try (var zip = new ZipArchiveOutputStream(target)) {
      for (var file : files.entrySet()) {
        var entry = new ZipArchiveEntry(file.getKey());
        entry.setUnixMode(mode(file.getValue()));
        entry.setTime(Files.getLastModifiedTime(file.getValue()));
        put(zip, entry, file.getValue());
      }
    }
  }

  private static <E extends ArchiveEntry> void put(ArchiveOutputStream<E> out, E entry, Path file)
      throws IOException {
    out.putArchiveEntry(entry);
    Files.copy(file, out);
    out.closeArchiveEntry();
  }

  private static int mode(Path file) {
    return Files.isExecutable(file) ? 0100755 : 0100644;
  }
}
