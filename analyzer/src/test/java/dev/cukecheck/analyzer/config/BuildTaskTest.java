package dev.cukecheck.analyzer.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildTaskTest {
  @TempDir Path root;

  @Test
  void modulesAreFoldersFromTheRoot() throws IOException {
    BuildTask task = read("'module': 'ROOT/a/b', 'modules': ['ROOT', 'c'], 'classpath': ['d.jar']");

    assertThat(task.module()).isEqualTo("a/b");
    assertThat(task.modules()).containsExactly("", "c");
    assertThat(task.classpath()).containsExactly(root.resolve("d.jar").toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ROOT/app/features            | .././app/features
          file://ROOT/a.feature,ROOT/b | .././a.feature,.././b
          --glue zoo ROOT              | --glue zoo ../.
          ROOT-2/a                     | ROOT-2/a
          classpath:features           | classpath:features
          """)
  void fullPathsUnderTheRootStartAtTheModule(String given, String expected) throws IOException {
    BuildTask task = read("'module': 'app', 'systemProperties': {'key': '" + given + "'}");

    assertThat(task.systemProperties()).containsEntry("key", withRoot(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'module': '../other'           | tasks.json:1: tasks[0].module: `../other` is not under the root
          'module': '', 'classPath': []  | classpath
          'name': 'test'                 | `module` is missing
          """)
  void aMistakeIsNamed(String task, String message) {
    assertThatThrownBy(() -> read(task))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContaining(message);
  }

  private BuildTask read(String task) throws IOException {
    Files.writeString(
        root.resolve("tasks.json"),
        withRoot("{'version': 1, 'tasks': [{" + task + "}]}").replace('\'', '"'));
    List<BuildTask> tasks = BuildTask.readAll(Field.ofFlag("--build-tasks", "tasks.json"), root);
    return tasks.getFirst();
  }

  private String withRoot(String text) {
    return text.replace("ROOT", root.toString().replace('\\', '/'));
  }
}
