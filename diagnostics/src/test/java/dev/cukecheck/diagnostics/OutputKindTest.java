package dev.cukecheck.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputKindTest {
  private static final OutputKind TALLY = new OutputKind("a tally", "^tally:");

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "\r\n", "tally: 1", "\uFEFFtally: 1\r\n"})
  void anEmptyFileOrAnEarlierOutputIsReplacedOrDiscarded(String old) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), old);
    TALLY.write(file, "tally: 2");
    assertThat(file).hasContent("tally: 2");
    TALLY.discard(file);
    assertThat(file).doesNotExist();
  }

  @Test
  void anyOtherFileIsKept() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "Feature: my tally: 1");
    assertThatThrownBy(() -> TALLY.write(file, "tally: 2"))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining("is not a tally");
    TALLY.discard(file);
    assertThat(file).hasContent("Feature: my tally: 1");
  }
}
