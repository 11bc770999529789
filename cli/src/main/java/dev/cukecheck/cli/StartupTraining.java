package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.kit.Kit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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
  public static void main(String[] args) throws IOException {
    try (Stream<Path> examples = Files.list(Path.of(args[0]))) {
      for (Path suite : examples.filter(Files::isDirectory).sorted().toList()) {
        run(new byte[0], "analyze", suite.toString(), "--reporters", "terminal");
        run(new byte[0], "analyze", suite.toString(), "--reporters", "jsonl");
        run(new byte[0], "steps", suite.toString(), "--format", "json");
      }
    }
    compareWithARevision();
    run(Kit.bundled().sample("attachments").reference(), "validate", "-");
    run(new byte[0], "--help");
  }

  /** The examples need not lie in a Git repository, so this makes a small one. */
  private static void compareWithARevision() throws IOException {
    Path root = Files.createTempDirectory("cukecheck-");
    String[] command = {
      "analyze", root.toString(), "--reporters", "terminal", "--baseline-from-ref", "HEAD"
    };
    try {
      Path git = root.resolve(".git");
      Files.createDirectories(git.resolve("objects/pack"));
      Files.createDirectories(git.resolve("refs/heads"));
      Files.writeString(git.resolve("HEAD"), "ref: refs/heads/main\n");
      Files.writeString(root.resolve("a.js"), STEPS.formatted("I owe"));
      Files.writeString(root.resolve("a.feature"), FEATURE);
      // The first comparison keeps JGit from probing the file system, here as well.
      run(new byte[0], command);
      Files.writeString(git.resolve("refs/heads/main"), commit(git).name());
      run(new byte[0], command);
    } finally {
      FileUtils.delete(root.toFile(), FileUtils.RECURSIVE);
    }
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

  private static void run(byte[] input, String... args) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    Main.run(new Console(new ByteArrayInputStream(input), nowhere, nowhere, false), args);
  }
}
