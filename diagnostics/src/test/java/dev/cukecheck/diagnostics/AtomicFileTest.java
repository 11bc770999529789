package dev.cukecheck.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.render.Json;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void createsFoldersAndReplacesTheOldFile() {
    Path file = folder.resolve("a/b/report.txt");

    AtomicFile.write(file, "old");
    AtomicFile.write(file, "né");

    assertThat(file).hasBinaryContent(new byte[] {'n', (byte) 0xc3, (byte) 0xa9});
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("baseline.json"), "old");

    assertThatThrownBy(
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write("half");
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContainingAll("baseline.json", "No space left");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("baseline.json");
  }

  @Test
  void aLinkIsNeitherFollowedNorReplaced() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "kept");
    Path link = Files.createSymbolicLink(folder.resolve("report"), other);

    assertThatThrownBy(() -> AtomicFile.write(link, "new")).hasMessageContaining("link");

    assertThat(link).isSymbolicLink().hasContent("kept");
  }

  @Test
  void aDiskThatFillsUnderTheJsonWriterIsNamed(@TempDir Path place) {
    Writer full =
        new FilterWriter(Writer.nullWriter()) {
          @Override
          public void write(char[] text, int from, int length) throws IOException {
            throw new IOException("No space left on device");
          }
        };

    assertThatThrownBy(() -> AtomicFile.write(place.resolve("a.json"), _ -> Json.pretty("a", full)))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageEndingWith("a.json: No space left on device");
    assertThat(place).isEmptyDirectory();
  }

  @Test
  void aPrivateFileStaysPrivate(@TempDir Path place) throws IOException {
    var ownerOnly = PosixFilePermissions.fromString("rw-------");
    Path file =
        Files.createFile(place.resolve("a"), PosixFilePermissions.asFileAttribute(ownerOnly));

    AtomicFile.write(file, "new");

    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(ownerOnly);
  }
}
