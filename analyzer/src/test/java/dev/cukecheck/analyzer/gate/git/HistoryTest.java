package dev.cukecheck.analyzer.gate.git;

import static dev.cukecheck.analyzer.TestProject.changedSince;
import static dev.cukecheck.analyzer.TestProject.failOnNew;
import static dev.cukecheck.analyzer.TestProject.fromRef;
import static dev.cukecheck.analyzer.TestProject.given;
import static dev.cukecheck.analyzer.TestProject.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jgit.internal.storage.file.FileReftableStack;
import org.eclipse.jgit.internal.storage.file.FileRepository;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.SymbolicRef;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading revisions from every kind of clone. */
class HistoryTest {
  private static final String NEW = "unused-definition extra.js:2";

  @TempDir Path elsewhere;
  private TestProject project;

  @BeforeEach
  void oldSuite(@TempDir Path root) {
    project = oldSuiteAt(root).commit();
  }

  private static TestProject oldSuiteAt(Path root) {
    return new TestProject(root)
        .source("shop.js", given("I browse", "browse"), given("nobody calls", "idle"))
        .feature("shop", "I browse", "I browse", "I dance");
  }

  private static TestProject addFinding(TestProject project) {
    return project.source("extra.js", given("new", "fresh"));
  }

  @Test
  void readingARevisionTouchesNothing() throws IOException {
    addFinding(project);
    List<String> before = listing();

    assertThat(project.findings(fromRef("main"))).containsExactly(NEW);
    assertThat(listing()).isEqualTo(before);
  }

  private List<String> listing() throws IOException {
    try (var all = Files.walk(project.root())) {
      return all.map(path -> path + " " + path.toFile().lastModified()).sorted().toList();
    }
  }

  @Test
  void anAbsoluteGlobSelectsInTheRevisionToo() {
    var glob = set("definitions", List.of(project.root() + "/features/*.js"));
    assertThat(project.findings(fromRef("main"), glob)).isEmpty();
  }

  @Test
  void linksAreFollowedInTheRevisionAndInstalledPackagesAreTodays() throws IOException {
    String steps = project.read("features/shop.js").replace("I browse", "I dance");
    project
        .file(".gitignore", "node_modules")
        .file("lib/linked.js", steps.replace("nobody calls", "linked"))
        .file(
            "node_modules/.store/steps/index.js",
            steps.replace("I dance", "installed").replace("nobody", "none"))
        .source("load.js", "require('./shared/linked.js'); require('steps');");
    Files.createSymbolicLink(project.root().resolve("features/shared"), Path.of("../lib"));
    Files.createSymbolicLink(project.root().resolve("node_modules/steps"), Path.of(".store/steps"));
    project.feature("more", "installed", "I sing").commit();
    var globs = set("definitions", List.of("features/*.js", "node_modules/steps/*.js"));
    assertThat(project.findings(globs))
        .contains("undefined-step more.feature:4", "unused-definition lib/linked.js:3")
        .doesNotContain("undefined-step more.feature:3");

    assertThat(addFinding(project).findings(fromRef("main"), globs)).containsExactly(NEW);
  }

  @Test
  void aRootBelowTheTopOfALinkedWorktree() {
    var top = new TestProject(elsewhere.resolve("repository"));
    oldSuiteAt(top.root().resolve("apps/shop"));
    oldSuiteAt(top.root().resolve("apps/shop-2"));
    top.commit().git("gc", "--quiet");
    top.git("worktree", "add", "-b", "work", elsewhere.resolve("linked"));
    TestProject app = addFinding(new TestProject(elsewhere.resolve("linked/apps/shop")));

    for (var option : List.of(fromRef("main"), changedSince("main"), fromRef("HEAD"))) {
      assertThat(app.findings(option)).containsExactly(NEW);
    }
    assertThat(app.analyze(fromRef("main"), TestProject.reporters("github")).out())
        .startsWith("::warning file=apps/shop/features/extra.js,line=2");
  }

  @Test
  void aLinkedWorktreeOfAReftableRepositoryHasItsOwnHead() throws IOException {
    var linked = new TestProject(elsewhere.resolve("linked"));
    project.git("worktree", "add", "-b", "work", linked.root());
    linked.file("note", "").commit();
    addFinding(project).commit();
    addFinding(linked);
    // Git itself makes such a repository only from version 2.45 on.
    Path git = project.root().resolve(".git");
    NoProbing.install();
    try (var repository = new FileRepository(git.toFile());
        var own =
            new FileReftableStack(
                Files.createDirectory(git.resolve("worktrees/linked/reftable")).toFile(),
                null,
                repository::getConfig)) {
      repository.convertRefStorage("reftable", false, false);
      var work = new ObjectIdRef.Unpeeled(Ref.Storage.NEW, "refs/heads/work", null);
      own.addReftable(
          table ->
              table
                  .setMinUpdateIndex(1)
                  .setMaxUpdateIndex(1)
                  .begin()
                  .writeRef(new SymbolicRef("HEAD", work)));
    }

    for (var option : List.of(fromRef("HEAD"), fromRef("@~1"), changedSince("main"))) {
      assertThat(linked.findings(option)).containsExactly(NEW);
    }
    assertThat(project.findings(fromRef("HEAD"))).isEmpty();
  }

  @Test
  void anAtSignStandsForHead() {
    addFinding(project).commit();
    project.git("branch", "old", "HEAD~1");
    project.git("branch", "--set-upstream-to=old");

    assertThat(project.findings(fromRef("@"))).isEmpty();
    for (String ref : List.of("@~1", "@^", "@{u}", "main@{upstream}")) {
      assertThat(project.findings(fromRef(ref))).as(ref).containsExactly(NEW);
    }
  }

  @Test
  void beforeTheFirstCommitHeadHasNoFiles() {
    var fresh = new TestProject(elsewhere).source("a.js", given("a", "a")).feature("a", "a");
    fresh.git("init", "--quiet");
    assertThat(fresh.analyze(fromRef("HEAD"), failOnNew(0)).exit()).isZero();

    addFinding(fresh);
    assertThat(fresh.analyze(fromRef("HEAD"), failOnNew(0)).exit()).isEqualTo(1);
    assertThat(fresh.findings(changedSince("HEAD"))).containsExactly(NEW);
    assertThat(fresh.analyze(fromRef("HEAD~1")).exit()).isEqualTo(2);
  }

  private TestProject bloblessClone(String flag) {
    project.git("config", "uploadpack.allowFilter", "true");
    project.git("clone", "--filter=blob:none", flag, project.root().toUri(), elsewhere);
    return new TestProject(elsewhere);
  }

  @Test
  void aBloblessCloneNeedsOnlyTheFilesThatAreRead() {
    project.file("README.md", "old").commit();
    addFinding(project).file("README.md", "new").commit();

    assertThat(bloblessClone("--quiet").findings(fromRef("HEAD~1"))).containsExactly(NEW);
  }

  @Test
  void aBloblessCloneThatLacksOldStepsIsToldWhatFetchesThem() {
    project.source("shop.js", given("nobody calls", "idle")).commit();
    TestProject clone = bloblessClone("--quiet");

    TestProject.Result refused = clone.analyze(fromRef("HEAD~1"));
    String base = clone.git("rev-parse", "HEAD~1");
    assertThat(refused.exit()).isEqualTo(2);
    assertThat(refused.err()).contains("features/shop.js", "`git diff --stat " + base + "`");

    clone.git("diff", "--stat", base);
    assertThat(clone.analyze(fromRef("HEAD~1"), failOnNew(0)).exit()).isEqualTo(1);
  }

  @Test
  void whatASparseCloneLeavesOutIsLeftOutOfTheRevisionToo() {
    project.file("other/features/a.feature", "old").commit();
    addFinding(project).file("other/features/a.feature", "new").commit();
    TestProject clone = bloblessClone("--sparse");
    clone.git("sparse-checkout", "set", "features");

    assertThat(clone.findings(fromRef("HEAD~1"))).containsExactly(NEW);
  }

  @Test
  void aShallowCloneIsToldWhatToFetch() {
    project.git("switch", "--create", "work");
    addFinding(project).commit();
    project.git("clone", "--depth=1", project.root().toUri(), elsewhere);
    var clone = new TestProject(elsewhere);

    TestProject.Result run = clone.analyze(fromRef("origin/main"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("git fetch origin main:refs/remotes/origin/main");
    assertThat(clone.analyze(changedSince("HEAD~1")).err()).contains("git fetch --unshallow");

    clone.git("fetch", "--depth=1", "origin", "main:refs/remotes/origin/main");
    assertThat(clone.findings(fromRef("origin/main"))).hasSize(1);
    assertThat(clone.analyze(changedSince("origin/main")).err())
        .contains("no commit in common", "git fetch --unshallow");

    clone.git("fetch", "--unshallow");
    assertThat(clone.findings(changedSince("origin/main"))).hasSize(1);
  }

  @Test
  void aSubmoduleIsReadAtItsPinnedCommit() {
    new TestProject(elsewhere).source("shared.js", given("shared and idle", "share")).commit();
    project.git("-c", "protocol.file.allow=always", "submodule", "add", elsewhere, "features/lib");
    project.commit();
    project.source("lib/more.js", given("new", "fresh"));

    assertThat(project.findings(fromRef("main")))
        .containsExactly("unused-definition lib/more.js:2");
  }

  @Test
  void inAFolderThatTheRevisionLacksEveryFindingIsNew() {
    TestProject added = oldSuiteAt(project.root().resolve("added"));

    assertThat(added.findings(fromRef("main"))).isNotEmpty().isEqualTo(added.findings());
    assertThat(added.analyze(fromRef("main")).err()).contains("every finding is new");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nowhere",
        "main~9",
        "a..b",
        "^",
        "main:features",
        "@{u}",
        "@{upstream}",
        "HEAD@{x"
      })
  void whatNamesNoCommitCannotCheck(String ref) {
    TestProject.Result run = project.analyze(changedSince(ref));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no commit `" + ref + "`");
  }

  @Test
  void outsideARepositoryThereIsNothingToCompareWith() {
    assertThat(oldSuiteAt(elsewhere).analyze(fromRef("main")).err())
        .contains("not in a Git repository");
  }
}
