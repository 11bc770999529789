package dev.cukecheck.plugin.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.plugin.TestClassPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectOutputsTest {
  @TempDir Path root;

  @ParameterizedTest
  @ValueSource(strings = {"libs/test-steps-1.0.jar", "classes/kotlin/main", "resources/main"})
  void aProjectStandsForItsOutput(String output) throws IOException {
    TestClassPath classPath = sort("out/steps/" + output);

    assertThat(classPath.modules()).containsExactly(root.resolve("steps").toString());
    assertThat(classPath.libraries()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"libs/steps-1.0-test-fixtures.jar", "classes/java/test"})
  void otherSourceSetsBringItsTests(String output) throws IOException {
    assertThat(sort("out/steps/" + output).modulesWithTests())
        .containsExactly(root.resolve("steps").toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/steps/downloads/a.jar", "included/build/libs/a.jar"})
  void anythingElseIsALibrary(String file) throws IOException {
    assertThat(sort(file).libraries()).containsExactly(root.resolve(file).toString());
  }

  private TestClassPath sort(String file) throws IOException {
    Path path = root.resolve(file);
    Files.createDirectories(path.getParent());
    return ProjectOutputs.sort(
        List.of(Files.createFile(path).toFile()),
        Map.of(root.resolve("out/steps").toFile(), root.resolve("steps").toFile()));
  }
}
