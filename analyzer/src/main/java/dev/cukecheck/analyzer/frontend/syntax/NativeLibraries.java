package dev.cukecheck.analyzer.frontend.syntax;

import dev.cukecheck.diagnostics.CannotCheckException;
import io.github.treesitter.jtreesitter.NativeLibraryLookup;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Loads the prebuilt tree-sitter libraries; jtreesitter finds this class as a service. */
public final class NativeLibraries implements NativeLibraryLookup {

  @Override
  public SymbolLookup get(Arena arena) {
    try {
      return open("tree-sitter-optimized");
    } catch (CannotCheckException | IllegalArgumentException e) {
      // That core exists only where the build had a C compiler, and fits only systems like that
      // one.
      return open("tree-sitter");
    }
  }

  static SymbolLookup open(String name) {
    boolean mac = System.getProperty("os.name").startsWith("Mac");
    String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    String file = processor + (mac ? "-macos-" + name + ".dylib" : "-linux-gnu-" + name + ".so");
    try (InputStream bundled = NativeLibraries.class.getResourceAsStream("/lib/" + file)) {
      if (bundled == null) {
        throw new CannotCheckException("the analyzer has no parser library for " + processor);
      }
      Path copy = Files.createTempDirectory("cukecheck").resolve(file);
      Files.copy(bundled, copy, StandardCopyOption.REPLACE_EXISTING);
      SymbolLookup library = SymbolLookup.libraryLookup(copy, Arena.global());
      Files.delete(copy);
      Files.delete(copy.getParent());
      return library;
    } catch (IOException e) {
      throw CannotCheckException.writing(file, e);
    }
  }
}
