package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.TreeFormatter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.util.FileUtils;

/** Runs the common commands in one JVM, from which the launcher makes its start-up cache. */
public final class StartupTraining {
  private static final String STEPS = "require('@cucumber/cucumber').Given('%s', () => pay());";
  private static final String FEATURE = "Feature: F\nScenario: S\nGiven I pay\n";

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
      run("compare", stream, "--sample", "attachments");
      run("--help");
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

  /** The examples need not lie in a Git repository, so this makes a small one. */
  private static void compareWithARevision(Path root) throws IOException {
    Path git = root.resolve(".git");
    Files.createDirectories(git.resolve("objects/pack"));
    Files.createDirectories(git.resolve("refs/heads"));
    Files.writeString(git.resolve("HEAD"), "ref: refs/heads/main\n");
    Files.writeString(root.resolve("a.js"), STEPS.formatted("I owe"));
    Files.writeString(root.resolve("a.feature"), FEATURE);
    // The first comparison keeps JGit from probing the file system, here as well.
    run("analyze", root, "--baseline-from-ref", "HEAD");
    Files.writeString(git.resolve("refs/heads/main"), commit(git).name());
    run("analyze", root, "--baseline-from-ref", "HEAD");
  }

  /** Into a pack, where a clone has its objects. */
  private static ObjectId commit(Path git) throws IOException {
    try (Repository repository = new FileRepositoryBuilder().setGitDir(git.toFile()).build();
        ObjectInserter pack =
            ((ObjectDirectory) repository.getObjectDatabase()).newPackInserter()) {
      var tree = new TreeFormatter();
      tree.append(
          "a.feature",
          FileMode.REGULAR_FILE,
          pack.insert(Constants.OBJ_BLOB, FEATURE.getBytes(UTF_8)));
      tree.append(
          "a.js",
          FileMode.REGULAR_FILE,
          pack.insert(Constants.OBJ_BLOB, STEPS.formatted("I pay").getBytes(UTF_8)));
      String text =
          "tree %s\nauthor a <a> 0 +0000\ncommitter a <a> 0 +0000\n\n"
              .formatted(pack.insert(tree).name());
      ObjectId commit = pack.insert(Constants.OBJ_COMMIT, text.getBytes(UTF_8));
      pack.flush();
      return commit;
    }
  }

  private static void run(Object... args) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(
        new Console(InputStream.nullInputStream(), nowhere, nowhere, false),
        Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }
}
