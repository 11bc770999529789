package dev.cukecheck.analyzer.frontend.syntax;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TemporaryName;
import dev.cukecheck.diagnostics.Windows;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.zip.CRC32;

/**
 * Loads the prebuilt tree-sitter libraries. A library is extracted once into the private folder
 * that the system property {@code cukecheck.cache} names; without that, into a temporary file for
 * each run. Windows cannot delete a loaded library, but gives each user a temporary folder, so
 * there it is kept in that.
 */
final class NativeLibraries {
  private NativeLibraries() {}

  static SymbolLookup core() {
    try {
      return open("tree-sitter-optimized");
    } catch (CannotCheckException | IllegalArgumentException e) {
      // A checkout has that core only if it had a compiler. Windows' prebuilt one lacks the C API.
      if (Windows.IS_HOST) {
        throw e;
      }
      return open("tree-sitter");
    }
  }

  static SymbolLookup open(String name) {
    String file = fileName(name, System.getProperty("os.name"), System.getProperty("os.arch"));
    URL bundled = NativeLibraries.class.getResource("/lib/" + file);
    if (bundled == null) {
      throw new CannotCheckException("this installation lacks the parser library " + file);
    }
    String cache =
        System.getProperty(
            "cukecheck.cache", Windows.IS_HOST ? System.getProperty("java.io.tmpdir") : null);
    try {
      if (cache != null && bundled.openConnection() instanceof JarURLConnection jar) {
        return load(cached(jar, Path.of(cache)));
      }
      if (bundled.getProtocol().equals("file")) {
        return load(Path.of(URI.create(bundled.toString())));
      }
      Path copy = Files.createTempFile("cukecheck-", file);
      try (InputStream in = bundled.openStream();
          OutputStream out = Files.newOutputStream(copy, WRITE)) {
        in.transferTo(out);
        return load(copy);
      } finally {
        Files.delete(copy);
      }
    } catch (IOException e) {
      throw CannotCheckException.writing("the parser library " + file, e);
    }
  }

  static String fileName(String library, String system, String architecture) {
    String processor = architecture.equals("amd64") ? "x86_64" : architecture;
    if (system.startsWith("Windows") && processor.equals("x86_64")) {
      return processor + "-windows-" + library + ".dll";
    }
    boolean mac = system.startsWith("Mac");
    if (!(mac || system.equals("Linux")) || !processor.matches("x86_64|aarch64")) {
      throw new CannotCheckException(
          ("the analyzer's parsers run on Linux and macOS (x64, arm64) and on Windows (x64),"
                  + " and this is %s on %s")
              .formatted(system, architecture));
    }
    return processor + (mac ? "-macos-" + library + ".dylib" : "-linux-gnu-" + library + ".so");
  }

  /**
   * The copy is named by its checksum and appears whole, so that runs and versions can share it. A
   * damaged one would crash the JVM, so it is checked on each use.
   */
  static Path cached(JarURLConnection jar, Path folder) throws IOException {
    JarEntry entry = jar.getJarEntry();
    Path copy =
        folder.resolve(
            Long.toHexString(entry.getCrc()) + "-" + Path.of(entry.getName()).getFileName());
    if (!isSound(copy, entry)) {
      Path draft = TemporaryName.beside(copy);
      try (InputStream in = jar.getInputStream()) {
        Files.write(draft, in.readAllBytes(), CREATE_NEW, SYNC);
        AtomicFile.move(draft, copy);
      } catch (IOException e) {
        // Windows replaces no library that another run has just extracted and loaded.
        if (!isSound(copy, entry)) {
          throw e;
        }
      } finally {
        Files.deleteIfExists(draft);
      }
    }
    return copy;
  }

  private static boolean isSound(Path copy, JarEntry entry) throws IOException {
    if (!Files.isRegularFile(copy)) {
      return false;
    }
    var crc = new CRC32();
    crc.update(Files.readAllBytes(copy));
    return crc.getValue() == entry.getCrc();
  }

  private static SymbolLookup load(Path library) {
    try {
      if (!Windows.IS_HOST) {
        return SymbolLookup.libraryLookup(library, Arena.global());
      }
      // The JDK loses a path's letters outside the system's code page, but finds a library that is
      // loaded already by its name.
      String path = library.toAbsolutePath().toString();
      if (Windows.call("LoadLibraryW", Arena.global().allocateFrom(path, UTF_16LE).address())
          == 0) {
        throw new IllegalArgumentException(path);
      }
      return SymbolLookup.libraryLookup(String.valueOf(library.getFileName()), Arena.global());
    } catch (IllegalArgumentException e) {
      throw new CannotCheckException(
          "cannot load the parser library %s: on Linux it needs glibc, and its folder must allow programs to run"
              .formatted(library),
          e);
    }
  }
}
