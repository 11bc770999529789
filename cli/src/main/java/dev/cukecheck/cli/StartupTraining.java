package dev.cukecheck.cli;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.jgit.util.FileUtils;

/**
 * Runs the common commands in one JVM, from which the start-up cache is made. Every start loads all
 * that the cache holds, so rare work is better left out.
 */
public final class StartupTraining {

  private StartupTraining() {}

  /** Takes the folder of the example suites. Only a temporary folder is written. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path examples = Path.of(args[0]);
    Path work = Files.createTempDirectory("cukecheck-");
    try {
      analyzeEach(examples, work.resolve("reports"));
      compareWithARevision(work.resolve("repository"));
      byte[] sample = Kit.bundled().sample("attachments").reference();
      Path stream = Files.write(work.resolve("stream.ndjson"), sample);
      run("validate", stream);
      run("compare", stream, stream);
      run("analyze", "--help");
    } finally {
      FileUtils.delete(work.toFile(), FileUtils.RECURSIVE);
    }
    // Only this reaches the code that sets up a real process.
    Main.main(new String[] {"steps", examples.resolve("shop").toString()});
  }

  private static void analyzeEach(Path examples, Path reports) throws IOException {
    try (Stream<Path> suites = Files.list(examples)) {
      for (Path suite : suites.filter(Files::isDirectory).sorted().toList()) {
        run("analyze", suite, "--reporters", "terminal,json", "--output", reports);
      }
    }
    Path shop = examples.resolve("shop");
    run("analyze", shop, "--reporters", "jsonl");
    run("analyze", shop, "--reporters", "concise,sarif,junit,html", "--output", reports);
    run("steps", shop, "--format", "json");
    run("fix", shop, "--diff");
    run("dry-run", shop);
  }

  private static void compareWithARevision(Path root) throws IOException {
    var project = new TrainingProject(root);
    // The first comparison keeps JGit from probing the file system, here as well.
    run("analyze", root, "--baseline-from-ref", "HEAD");
    project.commitEarlierVersion();
    run("analyze", root, "--baseline-from-ref", "HEAD");
  }

  private static void run(Object... args) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(
        new Console(InputStream.nullInputStream(), nowhere, nowhere, false),
        Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }
}
