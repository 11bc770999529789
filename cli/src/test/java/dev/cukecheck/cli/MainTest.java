package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void versionIsThatOfTheBuild() throws IOException {
    String version = cukecheck("--version").out().strip().replace("cukecheck ", "");

    assertThat(Files.readString(Run.PROJECT.resolve("pom.xml")))
        .contains(
            "<artifactId>cukecheck-parent</artifactId>\n  <version>" + version + "</version>");
  }

  @Test
  void anUnknownCommandCannotCheck() {
    Run run = cukecheck("frobnicate");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("frobnicate", "cukecheck --help");
  }

  @Test
  void noCommandIsNotAPass() {
    assertThat(cukecheck().exit()).isEqualTo(2);
  }
}
