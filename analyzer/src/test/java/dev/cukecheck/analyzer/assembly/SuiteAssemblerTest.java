package dev.cukecheck.analyzer.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.config.SettingsBuilder;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.ParseCache;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuiteAssemblerTest {
  @Test
  void aFeatureOfSeveralScopesIsReadInTheLanguageThatFitsIt(@TempDir Path root) throws IOException {
    Files.writeString(root.resolve("a.feature"), "Feature: F\nScenario: S\nGiven a");
    Files.writeString(root.resolve("b.feature"), "Fonctionnalité: F\nScénario: S\nSoit b");
    Settings settings = new SettingsBuilder().build();
    var plan =
        new PlannedScopes(
            List.of(scope("en"), scope("fr")), List.of(), Set.of(), Map.of(), new Remarks());

    Suite suite =
        SuiteAssembler.assemble(
            new Workspace(FileTree.onDisk(root), settings, new ParseCache()), settings, plan);

    assertThat(suite.errors()).isEmpty();
    assertThat(suite.features().values()).map(Feature::language).containsExactly("en", "fr");
  }

  private static Scope scope(String language) {
    var runner = Runner.of("cucumber-js", PatternSyntax.searching(RegexFlavor.JAVASCRIPT));
    return new Scope(language, runner, Glue.NONE, List.of("a.feature", "b.feature"), language);
  }
}
