package dev.cukecheck.analyzer.frontend.js.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceSelectionTest {
  private static final String WIDE = "var a=1;".repeat(40);
  private static final String STEP = "Given('a step', () => {});";

  private final Layout project = new Layout(Layout.CUCUMBER).features("a.feature").steps("s.js");
  @TempDir Path root;

  @Test
  void everyScriptExtensionCountsAndNoDeclarationFile() {
    project.steps("a.mjs", "b.cjs", "c.jsx", "d.ts", "e.mts", "f.cts", "g.tsx");
    assertThat(project.steps("h.d.ts", "i.d.mts", "j.d.cts", "k.vue").scopes())
        .containsExactly("a.feature <- a.mjs b.cjs c.jsx d.ts e.mts f.cts g.tsx s.js");
  }

  @Test
  void compiledCopiesAreLeftOut() {
    assertThat(project.steps("a.ts", "a.js", "src/b.ts", "dist/b.js").scopes())
        .containsExactly("a.feature <- a.ts s.js src/b.ts");
  }

  @Test
  void registrarIsFollowedThroughFilesThatShowNoSign() {
    project.file("one.js", "export { Given as G } from '@cucumber/cucumber';");
    project.file("two.js", "export * from './one';");
    project.file("use.js", "import { G } from './two'; G('x', () => {});");
    assertThat(project.scopes()).containsExactly("a.feature <- s.js use.js");
  }

  @ParameterizedTest
  @ValueSource(strings = {"require('./one').G('x', () => {});", "Given('x', () => {});"})
  void byteOrderMarkHidesNoSignOfSteps(String code) {
    project.file("one.js", "exports.G = require('@cucumber/cucumber').Given;");
    assertThat(project.file("use.js", "\uFEFF" + code).scopes())
        .containsExactly("a.feature <- s.js use.js");
  }

  @Test
  void fileThatCannotRegisterIsParsedOnlyWhenChosen() {
    project.file("app.js", "const = ;");
    assertThat(project.suite.gaps()).isEmpty();
    assertThat(project.selectDefinitions("*.js").suite.analyze().gaps())
        .extracting(Gap::kind)
        .containsOnly(Gap.Kind.SYNTAX_ERROR);
  }

  @Test
  void scriptsBesideASuiteInAnotherLanguageAreNoConcern() {
    Layout other = new Layout("").features("a.feature").file("vendor.js", WIDE);
    assertThat(other.file("app.js", "when(ready); const = ;").read().scopes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "p.then(f);",
        "patchThen(f);",
        "x='./a';",
        "import j from 'jquery';",
        "Given;"
      })
  void minifiedFileIsAGapOnlyWhenChosenAndHidesNothing(String noEvidence) {
    project.file("vendor.js", WIDE + noEvidence + "\n\n\n" + WIDE);
    assertThat(project.suite.gaps()).isEmpty();
    assertThat(project.selectDefinitions("*.js").suite.gaps())
        .containsExactly("vendor.js:1: this file looks minified, and was not read");
    assertThat(project.suite.places("undefined-step")).containsExactly("a.feature:3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "require('playwright-bdd');",
        "import('./s');",
        "import x from '#x';",
        "x.Given('a', h);",
        "then('a', h);",
        "step('a', h);",
        "Given /* c */ ('a', h);",
        "(Given)('a', h);",
        "Given!('a', h);",
        "Given<string>('a', h);",
        "(Given as typeof Given)('a', h);",
        "(Given satisfies G)('a', h);"
      })
  void evidenceKeepsAWideFile(String evidence) {
    project.file("wide.ts", WIDE + evidence).suite.settings(s -> s.registrations(List.of("step")));
    assertThat(project.suite.analyze().gaps())
        .noneMatch(gap -> gap.kind() == Gap.Kind.EXCLUDED_FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "1f8b08, compressed",
    "504b0304, compressed",
    "425a6839314159265359, compressed",
    "fd377a585a00, compressed",
    "28b52ffd, compressed",
    "04224d18, compressed",
    "610062, binary"
  })
  void payloadIsExcludedWhateverItsSize(String start, String kind) throws IOException {
    Files.writeString(root.resolve("s.js"), STEP);
    Files.write(root.resolve("blob.js"), HexFormat.of().parseHex(start + "61".repeat(9 << 20)));
    Files.writeString(root.resolve("cucumber.yml"), "default: -r *.js");
    Files.writeString(
        Files.createDirectory(root.resolve("features")).resolve("a.feature"), "Feature: F");
    Suite suite = read();
    assertThat(suite.errors()).isEmpty();
    assertThat(gaps(suite)).singleElement().extracting(Gap::cause).asString().contains(kind);
  }

  @Test
  void stepsSavedAsUtf16MayDefineAnything() throws IOException {
    Files.writeString(root.resolve("s.js"), STEP, StandardCharsets.UTF_16);
    assertThat(gaps(read())).singleElement().matches(gap -> gap.hidesDefinitionsOf() != null);
  }

  @Test
  void invalidUtf8IsReadAsNodeReadsIt() throws IOException {
    Files.writeString(root.resolve("s.js"), "// café\n" + STEP, StandardCharsets.ISO_8859_1);
    assertThat(read().definitions()).hasSize(1);
  }

  @Test
  void sourceOverTheLimitIsAnError() throws IOException {
    Files.writeString(root.resolve("s.js"), STEP + "\n//".repeat(3 << 20));
    assertThat(read().errors()).singleElement().asString().contains("s.js", "8 MiB");
  }

  @Test
  void runnerFollowsALinkInsideTheRoot() throws IOException {
    Files.writeString(root.resolve("cucumber.yml"), "default: a.feature -r steps");
    Files.writeString(root.resolve("a.feature"), "Feature: F");
    Files.writeString(Files.createDirectory(root.resolve("steps")).resolve("a.js"), STEP);
    Files.writeString(Files.createDirectory(root.resolve("common")).resolve("b.js"), STEP);
    Files.createSymbolicLink(root.resolve("steps/link"), Path.of("../common"));
    assertThat(read().definitions())
        .extracting(definition -> definition.span().path())
        .containsExactly("common/b.js", "steps/a.js");
  }

  private Suite read() {
    return TestSuite.analyze(root).suite();
  }

  private static List<Gap> gaps(Suite suite) {
    return suite.scopes().stream().flatMap(s -> s.glue().gaps().stream()).distinct().toList();
  }
}
