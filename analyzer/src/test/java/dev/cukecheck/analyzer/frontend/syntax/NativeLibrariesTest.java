package dev.cukecheck.analyzer.frontend.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibrariesTest {
  @TempDir private Path cache;

  @ParameterizedTest
  @CsvSource({
    "Linux, amd64",
    "Linux, aarch64",
    "Mac OS X, x86_64",
    "Mac OS X, aarch64",
    "Windows 11, amd64",
    "Windows Server 2025, amd64"
  })
  void everySupportedPlatformHasTheCoreAndEveryGrammar(String system, String architecture) {
    Stream<String> grammars =
        Stream.of(Grammar.values())
            .map(
                grammar ->
                    "tree-sitter-" + grammar.name().toLowerCase(Locale.ROOT).replace('_', '-'));

    assertThat(Stream.concat(Stream.of("tree-sitter"), grammars))
        .map(library -> "/lib/" + NativeLibraries.fileName(library, system, architecture))
        .allMatch(file -> getClass().getResource(file) != null);
  }

  @ParameterizedTest
  @CsvSource({"Windows 11, aarch64", "FreeBSD, amd64", "Linux, riscv64"})
  void anyOtherPlatformIsNamed(String system, String architecture) {
    assertThatThrownBy(() -> NativeLibraries.fileName("tree-sitter", system, architecture))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageEndingWith(system + " on " + architecture);
  }

  @Test
  void aLibraryIsExtractedOnce() throws IOException {
    FileTime longAgo = FileTime.fromMillis(0);
    Files.setLastModifiedTime(extract(), longAgo);
    assertThat(Files.getLastModifiedTime(extract())).isEqualTo(longAgo);
    assertThat(cache.toFile().list()).hasSize(1);
  }

  @Test
  void aCopyThatWasCutShortIsReplaced() throws IOException {
    long size = Files.size(extract());
    Files.writeString(extract(), "cut");
    assertThat(extract()).hasSize(size);
  }

  @Test
  void aDamagedCopyOfTheRightSizeIsReplaced() throws IOException {
    byte[] sound = Files.readAllBytes(extract());
    Files.write(extract(), new byte[sound.length]);
    assertThat(extract()).hasBinaryContent(sound);
  }

  private Path extract() throws IOException {
    String resource = "/lib/" + NativeLibraries.fileName("tree-sitter", "Linux", "amd64");
    return NativeLibraries.cached(
        (JarURLConnection) getClass().getResource(resource).openConnection(), cache);
  }
}
