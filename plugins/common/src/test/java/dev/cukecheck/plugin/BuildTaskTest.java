package dev.cukecheck.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTaskTest {
  @Test
  void onlyOptionsThatChooseGlueAndScenariosAreWritten(@TempDir Path folder) {
    var task =
        new BuildTask(
            "",
            "C:\\café",
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            Map.of("cucumber.glue", "shop", "db.password", "secret"),
            Map.of("CUCUMBER_FILTER_TAGS", "@fast", "CUCUMBER_PUBLISH_TOKEN", "secret"),
            Map.of("cucumber.publish.token", "secret"),
            List.of(),
            List.of());
    Path file = folder.resolve("tasks.json");

    BuildTask.write(List.of(task), file);

    assertThat(file).content().contains("shop", "@fast").doesNotContain("secret");
    assertThat(BuildTask.read(file)).containsExactly(task);
  }

  @Test
  void theLastDefinitionOfAPropertyCounts() {
    assertThat(
            BuildTask.definedBy(
                List.of(
                    "-Dcucumber.glue=a", "-Xmx1g", "-Dcucumber.glue=b=c", "-Dcucumber.features")))
        .isEqualTo(Map.of("cucumber.glue", "b=c", "cucumber.features", ""));
  }
}
