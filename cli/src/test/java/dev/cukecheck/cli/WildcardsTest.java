package dev.cukecheck.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WildcardsTest {
  @Test
  void onWindowsWeExpandWildcardsAndRefuseOnesThatMatchNothing() throws IOException {
    try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows())) {
      Path runs = Files.createDirectory(windows.getPath("runs"));
      Path second = Files.createFile(runs.resolve("[b]2.ndjson"));
      Path first = Files.createFile(runs.resolve("[b]1.ndjson"));
      Files.createFile(runs.resolve("b.ndjson"));

      assertThat(Wildcards.expand("runs\\[b]*.ndjson", windows)).containsExactly(first, second);
      assertThatThrownBy(() -> Wildcards.expand("runs/*.json", windows))
          .hasMessage("`runs/*.json` matches no file");
    }
  }

  @Test
  void elsewhereAStarIsPartOfTheName() throws IOException {
    try (FileSystem unix = Jimfs.newFileSystem(Configuration.unix())) {
      assertThat(Wildcards.expand("*.ndjson", unix)).containsExactly(unix.getPath("*.ndjson"));
    }
  }
}
