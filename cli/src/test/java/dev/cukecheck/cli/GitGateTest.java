package dev.cukecheck.cli;

import static dev.cukecheck.cli.Project.given;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The gate on real repositories. */
class GitGateTest {
  private static final String FROM_MAIN = "--baseline-from-ref=main";

  @TempDir Path elsewhere;
  private Project project;

  @BeforeEach
  void oldSuite(@TempDir Path root) {
    project = oldSuiteAt(root).commit();
  }

  private static Project oldSuiteAt(Path root) {
    return new Project(root)
        .source("pay.js", given("I pay", "pay"), given("I settle the bill", "pay"))
        .source("shop.js", given("I browse", "browse"), given("nobody calls", "idle"))
        .feature("shop", "I browse", "I pay", "I settle the bill", "I dance");
  }

  @Test
  void aTeamAdoptsTheGateAndHearsOnlyOfWhatItAdds() {
    assertThat(project.analyze("--threshold=0").exit()).isEqualTo(1);
    project.analyze("--baseline=baseline.json", "--update-baseline");
    project.commit().git("switch", "--create", "work");
    assertGate();

    project.git("mv", "features/pay.js", "features/till.js");
    project.git("mv", "features/shop.feature", "features/buying.feature");
    project.source(
        "till.js",
        "// Reformatted, and in another order.",
        "Given(\n  \"I settle the bill\",\n  function() {\n    pay()\n  },\n)",
        "Given(\n  \"I pay\",\n  function() {\n    pay()\n  },\n)");
    project.commit();
    assertGate();

    project.source("extra.js", given("I look around", "browse")).feature("more", "I look around");
    assertGate("duplicate-handler extra.js:2");
    project.git("clean", "--force");

    project.source("shop.js", given("nobody calls", "idle"));
    assertGate("undefined-step buying.feature:3");

    project.source("admin.js", "Given(/^I b\\w+$/, function () { users.ban(); });");
    assertThat(project.findings(FROM_MAIN)).containsExactly("rebound-step buying.feature:3");
    assertThat(project.analyze(FROM_MAIN, "--fail-on-new").exit()).isEqualTo(1);
  }

  private void assertGate(String... added) {
    for (String baseline : List.of("--baseline=baseline.json", FROM_MAIN)) {
      assertThat(project.findings(baseline)).as(baseline).containsExactly(added);
      assertThat(project.analyze(baseline, "--fail-on-new").exit()).isEqualTo(added.length);
    }
  }

  @Test
  void readingARevisionTouchesNothing() throws IOException {
    project.source("extra.js", given("new", "fresh"));
    List<String> before = listing();

    assertThat(project.findings(FROM_MAIN)).containsExactly("unused-definition extra.js:2");
    assertThat(listing()).isEqualTo(before);
  }

  private List<String> listing() throws IOException {
    try (var all = Files.walk(project.root())) {
      return all.map(path -> path + " " + path.toFile().lastModified()).sorted().toList();
    }
  }

  @Test
  void anAbsoluteGlobSelectsInTheRevisionToo() {
    assertThat(project.findings(FROM_MAIN, "--definitions", project.root() + "/features/*.js"))
        .isEmpty();
  }

  @Test
  void changedSinceKeepsFindingsInTouchedFiles() {
    assertThat(project.findings("--changed-since=main")).isEmpty();
    assertThat(project.analyze("--changed-since=main").err()).contains("has changed");

    project.file("features/shop.js", project.read("features/shop.js") + "// touched\n");
    project.file("features/pay.js", project.read("features/pay.js").replace("\n", "\r\n"));

    assertThat(project.findings("--changed-since=main"))
        .containsExactly("unused-definition shop.js:3");
    JsonNode summary = project.lines("--changed-since=main").getLast().get("summary");
    assertThat(summary.at("/duplication/totalDefinitions").intValue()).isEqualTo(4);
  }

  @Test
  void changedSinceReportsWhatADeletionCausesElsewhere() {
    project.git("rm", "features/pay.js");
    assertThat(project.findings("--changed-since=main"))
        .containsExactly("undefined-step shop.feature:4", "undefined-step shop.feature:5");

    project.git("reset", "--hard");
    project.feature("shop", "I pay", "I settle the bill");
    assertThat(project.findings("--changed-since=main"))
        .containsExactly("unused-definition shop.js:2");
  }

  @Test
  void whatHappenedUpstreamSinceTheBranchLeftIsNotItsDoing() {
    project.git("branch", "work");
    project.source("shop.js", "Given(/^I b\\w+$/, function () { users.ban(); });").commit();
    project.git("switch", "work");

    assertThat(project.findings("--changed-since=main")).isEmpty();
    assertThat(project.findings(FROM_MAIN)).isEmpty();
  }

  @Test
  void aRootBelowTheTopOfALinkedWorktree() {
    Project top = new Project(elsewhere.resolve("repository"));
    oldSuiteAt(top.root().resolve("apps/shop"));
    oldSuiteAt(top.root().resolve("apps/shop-2"));
    top.commit().git("gc", "--quiet");
    top.git("worktree", "add", "-b", "work", elsewhere.resolve("linked"));
    Project app = new Project(elsewhere.resolve("linked/apps/shop"));
    app.source("extra.js", given("new", "fresh"));

    for (String flag : List.of(FROM_MAIN, "--changed-since=main", "--baseline-from-ref=HEAD")) {
      assertThat(app.findings(flag)).containsExactly("unused-definition extra.js:2");
    }
    assertThat(app.analyze(FROM_MAIN, "--reporters=github").out())
        .startsWith("::warning file=apps/shop/features/extra.js,line=2");
  }

  @Test
  void aShallowCloneIsToldWhatToFetch() {
    project.git("switch", "--create", "work");
    project.source("extra.js", given("new", "fresh")).commit();
    project.git("clone", "--depth=1", project.root().toUri(), elsewhere);
    Project clone = new Project(elsewhere);

    Run run = clone.analyze("--baseline-from-ref=origin/main");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("git fetch origin main:refs/remotes/origin/main");
    assertThat(clone.analyze("--changed-since=HEAD~1").err()).contains("git fetch --unshallow");

    clone.git("fetch", "--depth=1", "origin", "main:refs/remotes/origin/main");
    assertThat(clone.findings("--baseline-from-ref=origin/main")).hasSize(1);
    assertThat(clone.analyze("--changed-since=origin/main").err())
        .contains("no commit in common", "git fetch --unshallow");

    clone.git("fetch", "--unshallow");
    assertThat(clone.findings("--changed-since=origin/main")).hasSize(1);
  }

  @Test
  void aSubmoduleIsReadAtItsPinnedCommit() {
    new Project(elsewhere).source("shared.js", given("shared and idle", "share")).commit();
    project.git("-c", "protocol.file.allow=always", "submodule", "add", elsewhere, "features/lib");
    project.commit();
    project.source("lib/more.js", given("new", "fresh"));

    assertThat(project.findings(FROM_MAIN)).containsExactly("unused-definition lib/more.js:2");
  }

  @Test
  void inAFolderThatTheRevisionLacksEveryFindingIsNew() {
    Project added = oldSuiteAt(project.root().resolve("added"));

    assertThat(added.findings(FROM_MAIN)).isNotEmpty().isEqualTo(added.findings());
    assertThat(added.analyze(FROM_MAIN).err()).contains("every finding is new");
  }

  @Test
  void aRevisionWithGapsWarns() {
    project.source("gap.js", "Given(`I open ${process.env.PAGE}`, function () {});").commit();
    project.git("mv", "features/gap.js", "features/moved.js");
    assertThat(project.analyze(FROM_MAIN).err()).isEmpty();

    project.git("rm", "--force", "features/moved.js");
    assertThat(project.analyze(FROM_MAIN).err()).contains("warning: old findings may be reported");
    assertThat(project.analyze(FROM_MAIN, "--fail-on-incomplete").exit()).isEqualTo(2);
  }

  @Test
  void mendingBrokenGherkinPassesUnlessItMayHaveHiddenWhatNowFails() {
    project.file("features/broken.feature", "no Gherkin").commit().feature("broken", "I browse");

    assertThat(project.analyze(FROM_MAIN).exit()).isZero();
    assertThat(project.analyze(FROM_MAIN).err()).contains("warning: old findings may be reported");
    // The broken feature withheld the old unused definition.
    assertThat(project.analyze(FROM_MAIN, "--fail-on-new").exit()).isEqualTo(2);
    assertThat(project.analyze(FROM_MAIN, "--fail-on-incomplete").exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nowhere", "main~9", "a..b", "^", "main:features", "@{u}", "HEAD@{x"})
  void whatNamesNoCommitCannotCheck(String ref) {
    Run run = project.analyze("--changed-since=" + ref);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("no commit `" + ref + "`");
  }

  @Test
  void outsideARepositoryThereIsNothingToCompareWith() {
    assertThat(oldSuiteAt(elsewhere).analyze(FROM_MAIN).err()).contains("not in a Git repository");
  }
}
