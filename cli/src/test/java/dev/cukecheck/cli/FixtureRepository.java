package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;

/** A Git repository with a few fixtures of our own in upstream's layout, and a cache for it. */
record FixtureRepository(Path work, String suite) {

  static FixtureRepository of(Path work, String suite) throws IOException {
    var repository = new FixtureRepository(work, suite);
    Path ours = Run.PROJECT.resolve("cli/src/test/resources/fixture-suites").resolve(suite);
    try (Stream<Path> files = Files.walk(ours)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        repository.write(ours.relativize(file).toString(), Files.readString(file));
      }
    }
    return repository;
  }

  Path folder() {
    return work.resolve(suite);
  }

  FixtureRepository write(String path, String text) throws IOException {
    Path file = folder().resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  FixtureRepository commit() throws GitAPIException {
    try (Git git = Git.init().setDirectory(folder().toFile()).call()) {
      git.add().addFilepattern(".").call();
      git.commit().setMessage("fixtures").setSign(false).call();
    }
    return this;
  }

  /** Commits, and stores the commit as the version {@code ours}. */
  FixtureRepository pin() throws GitAPIException {
    Run run =
        commit()
            .sync(
                "--suite",
                suite,
                "--pin",
                "HEAD",
                "--as",
                "ours",
                "--manifest",
                work.resolve("ours.json"));
    assertThat(run.exit()).as(run.err()).isZero();
    return this;
  }

  Run sync(Object... options) {
    return withCache(options, "kit", "sync", "--repository", folder());
  }

  /** Writes a profile with these further lines. */
  FixtureRepository profile(String lines) throws IOException {
    Files.writeString(
        work.resolve("profile.yml"),
        "implementation: mine\nsuite: %s\nkit: ours\n%s\n".formatted(suite, lines));
    return this;
  }

  Run conform(Object... options) {
    return withCache(options, "conform", "--profile", work.resolve("profile.yml"));
  }

  Run withCache(Object[] options, Object... command) {
    return cukecheck(
        Stream.of(command, options, new Object[] {"--cache", work.resolve("cache")})
            .flatMap(Arrays::stream)
            .toArray());
  }
}
