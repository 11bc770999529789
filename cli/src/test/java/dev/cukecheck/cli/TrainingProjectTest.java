package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingProjectTest {
  /** The training ignores results, so it would not notice a run that stopped early. */
  @Test
  void isAnalyzedToTheEnd(@TempDir Path root) throws IOException {
    var project = new TrainingProject(root);
    cukecheck("analyze", root, "--baseline-from-ref", "HEAD");
    project.commitEarlierVersion();

    Run run = cukecheck("analyze", root, "--baseline-from-ref", "HEAD");

    assertThat(run.err()).isEmpty();
    assertThat(run.out()).contains("Read 4 definitions in 3 files, and 2 steps in 2 features.");
  }
}
