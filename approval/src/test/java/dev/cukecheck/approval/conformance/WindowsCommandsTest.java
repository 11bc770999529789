package dev.cukecheck.approval.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WindowsCommandsTest {
  private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows());
  private final Map<String, String> environment = new HashMap<>();

  @AfterEach
  void close() throws IOException {
    windows.close();
  }

  @Test
  void aProgramIsFoundByItsExtensionAndNotAsTheShellScriptBesideIt() throws IOException {
    Path folder = Files.createDirectories(windows.getPath("C:\\Program Files\\node"));
    Files.createFile(folder.resolve("npx"));
    Files.createFile(folder.resolve("npx.js"));
    Path batch = Files.createFile(folder.resolve("npx.cmd"));
    environment.put("Path", "C:\\no|folder;;\"C:\\Program Files\\node\"");
    environment.put("PATHEXT", ".JS;.EXE;.CMD");
    var programs = new Programs(folder.getParent(), environment);

    for (String name : List.of("npx", "npx.cmd", "node/npx", "node\\npx")) {
      assertThat(programs.find(name).orElseThrow().toRealPath()).isEqualTo(batch);
    }
    assertThat(programs.find("npm")).isEmpty();
  }

  @Test
  void aProgramGetsItsQuotesAndBackslashes() {
    List<String> arguments = List.of("a\\b", "", "say(\"x\")", "C:\\a b\\", "\\\"", "*");

    assertThat(WindowsCommandLine.of(windows.getPath("C:\\node.exe"), arguments, environment))
        .containsExactly(
            "C:\\node.exe",
            "a\\b",
            "\"\"",
            "\"say(\\\"x\\\")\"",
            "\"C:\\a b\\\\\"",
            "\"\\\\\\\"\"",
            "\"*\"");
  }

  @Test
  void theShellObeysNothingInTheArgumentsOfABatchFile() {
    Path batch = windows.getPath("C:\\R&D\\npx.CMD");

    List<String> words =
        WindowsCommandLine.of(batch, List.of("-x", "%PATH%", "\"&calc", "a=b"), environment);

    assertThat(words).endsWith("/d", "/v:off", "/s", "/c", "\"%CUKECHECK_COMMAND%\"");
    assertThat(environment)
        .containsEntry(
            "CUKECHECK_COMMAND", "\"C:\\R&D\\npx.CMD\" -x \"%PATH%\" \"\"\"&calc\" \"a=b\"");
    assertThatThrownBy(() -> WindowsCommandLine.of(batch, List.of("a\nb"), environment))
        .hasMessageContaining("line break");
  }
}
