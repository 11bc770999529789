package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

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
  void eachCommandIsFoundByEveryNameThatItDeclares() {
    for (Class<?> type : Commands.neededFor(new String[0])) {
      if (Subcommand.class.isAssignableFrom(type)) {
        Command command = type.getAnnotation(Command.class);
        Stream.concat(Stream.of(command.name()), Stream.of(command.aliases()))
            .forEach(
                name -> assertThat(Commands.neededFor(new String[] {name})).containsExactly(type));
      }
    }
  }

  @Test
  void noCommandIsNotAPass() {
    assertThat(cukecheck().exit()).isEqualTo(2);
  }
}
