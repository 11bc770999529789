package dev.cukecheck.analyzer.source;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A folder on disk. */
record DiskTree(Path root, Path real) implements FileTree {
  static DiskTree open(Path root) {
    try {
      Path real = root.toRealPath();
      if (!Files.isDirectory(real)) {
        throw new CannotCheckException(
            root + " is not a folder; give the project's folder, and select files with globs");
      }
      return new DiskTree(root, real);
    } catch (IOException e) {
      throw CannotCheckException.reading(root, e);
    }
  }

  @Override
  public Map<String, Kind> list(String folder) throws IOException {
    var entries = new HashMap<String, Kind>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(location(folder))) {
      for (Path entry : stream) {
        try {
          entries.put(entry.getFileName().toString(), kind(entry));
        } catch (NoSuchFileException _) {
          // Another program has just deleted it.
        }
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e.getMessage(), e);
    }
    return entries;
  }

  @Override
  public Optional<Target> resolve(String path) {
    try {
      Path named = location(path);
      // On Windows this may name a server, to which even asking would connect.
      if (!Objects.equals(named.getRoot(), real.getRoot())) {
        return Optional.of(new Target(path, Kind.OUTSIDE));
      }
      if (!Files.exists(named)) {
        return Optional.empty();
      }
      Path target = named.toRealPath();
      return Optional.of(
          target.startsWith(real)
              ? new Target(PortablePath.of(real.relativize(target)), kind(target))
              : new Target(path, Kind.OUTSIDE));
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  @Override
  public byte[] read(String file, int limit) throws IOException {
    try (InputStream in = Files.newInputStream(location(file), NOFOLLOW_LINKS)) {
      return in.readNBytes(limit);
    }
  }

  private Path location(String path) throws IOException {
    try {
      return real.resolve(path);
    } catch (InvalidPathException e) {
      throw new IOException("its name is not valid on this system, or in this locale", e);
    }
  }

  private static Kind kind(Path entry) throws IOException {
    return kind(entry, Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS));
  }

  /** The folder that holds the entry has no link in its path. */
  static Kind kind(Path entry, BasicFileAttributes found) {
    if (found.isOther() && found instanceof DosFileAttributes) {
      return kindOfReparsePoint(entry);
    }
    if (found.isRegularFile()) {
      return Kind.FILE;
    }
    return found.isDirectory() ? Kind.FOLDER : found.isSymbolicLink() ? Kind.LINK : Kind.SPECIAL;
  }

  /**
   * Windows has these for junctions, with which npm links packages, and also for the plain files
   * and folders that OneDrive or deduplication looks after.
   */
  private static Kind kindOfReparsePoint(Path entry) {
    try {
      if (!entry.toRealPath().equals(entry)) {
        return Kind.LINK;
      }
      return Files.isDirectory(entry) ? Kind.FOLDER : Kind.FILE;
    } catch (IOException _) {
      return Kind.LINK;
    }
  }
}
