package dev.cukecheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.FixtureSuite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitSuiteSyncTest {
  @TempDir Path work;

  @Test
  void driftNamesWhatUpstreamAddedOrChanged() throws Exception {
    FixtureRepository gherkin = FixtureRepository.of(work, "gherkin").pin();
    Path manifest = work.resolve("ours.json");
    gherkin.write("README.md", "no fixture").commit();
    assertThat(gherkin.sync("--manifest", manifest, "--drift", "HEAD").exit()).isZero();

    gherkin
        .write("testdata/good/kettle.feature", "Feature: Urn\n")
        .write("testdata/good/kettle.feature.md", "# Feature: Urn\n")
        .commit();
    Run drift = gherkin.sync("--manifest", manifest, "--drift", "HEAD");

    assertThat(drift.exit()).isEqualTo(Exit.FINDINGS);
    assertThat(drift.out())
        .startsWith(
            "added sample: markdown-kettle\nchanged file: good-kettle/kettle.feature\nfailed");
    assertThat(gherkin.sync("--manifest", manifest).out()).startsWith("verified");
  }

  @Test
  void suitesKeepTheirVersionsApart() throws Exception {
    FixtureRepository.of(work, "cucumber-expressions").pin();
    FixtureRepository tags = FixtureRepository.of(work, "tag-expressions").pin();
    Object[] list = {"kit", "list", "--kit", "ours"};

    assertThat(tags.withCache(new Object[] {"--suite", "cucumber-expressions"}, list).out().lines())
        .containsExactly(
            "matching-cups",
            "matching-leaves",
            "matching-no-cups",
            "parser-tea",
            "regex-milk",
            "tokenizer-tea",
            "transformation-cups");
    assertThat(tags.withCache(new Object[0], list).err()).contains("kit ours is neither bundled");
    assertThat(tags.sync("--suite", "gherkin", "--manifest", work.resolve("ours.json")).err())
        .contains("is a manifest of `tag-expressions`, not of `gherkin`");
  }

  @Test
  void eachSuiteHasAManifestAndAStarterThatAsksForItsFiles() throws Exception {
    for (String name : List.of("gherkin", "cucumber-expressions", "tag-expressions")) {
      FixtureSuite suite = FixtureSuite.named(name);
      FixtureRepository repository = FixtureRepository.of(work, name).commit();
      Files.deleteIfExists(work.resolve("profile.yml"));
      Run.cukecheck("conform", "--init", "--suite", name, "--profile", work.resolve("profile.yml"));

      assertThat(suite.pinnedManifest().suite()).isEqualTo(suite);
      assertThat(suite.pinnedManifest().source()).isEqualTo(suite.url());
      assertThat(repository.conform().err()).contains("`cukecheck kit sync --suite " + name + "`");
      assertThat(repository.sync("--suite", name, "--drift", "HEAD").exit())
          .isEqualTo(Exit.FINDINGS);
      assertThat(
              repository
                  .sync("--suite", name, "--pin", "HEAD", "--as", suite.pinnedVersion())
                  .err())
          .contains("is the bundled one");
    }
  }
}
