package dev.cukecheck.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LauncherTest {
  @Test
  void onWindowsNoArgumentReachesTheCommandLineAsItIs() {
    List<String> command =
        Launcher.command(Path.of("home"), List.of("not @a", "**/é,\"1+1\"", "C:\\50%\\"), true);

    assertThat(command)
        .contains("-Dcukecheck.arguments=not%20%40a,%2A%2A%2F%C3%A9%2C%221%2B1%22,C%3A%5C50%25%5C")
        .endsWith("dev.cukecheck.cli.launcher.Launcher");
  }
}
