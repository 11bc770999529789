package dev.cukecheck.analyzer.fix;

import static dev.cukecheck.analyzer.fix.Editing.FEATURE;
import static dev.cukecheck.analyzer.fix.Editing.JS;
import static dev.cukecheck.analyzer.fix.Editing.REQUIRE;
import static dev.cukecheck.analyzer.fix.Editing.UNSAFE;
import static dev.cukecheck.analyzer.fix.Editing.feature;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.source.FileTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeletionTest {
  private static final String RUBY = "features/step_definitions/steps.rb";
  private static final String JAVA = "src/test/java/Steps.java";
  private static final String USED = "Given('used', () => run());\n";

  private final Editing project = new Editing().steps("used");

  @Test
  void aDecoratorForSeveralKeywordsIsDeletedAsOne() {
    String kept =
        """
        from behave import given, when

        def either(text): return lambda f: given(text)(when(text)(f))

        @either('used')
        def used(context): context.run()
        """;
    String path = "features/steps/a.py";
    project.file(path, kept + "\n@either('idle')\ndef idle(context): context.rest()\n").fix();

    assertThat(project.text(path)).isEqualTo(kept);
  }

  @Test
  void takesItsOwnCommentsAndImportsAndLeavesOneBlankLine() {
    project.file(
        JS,
        """
        // Copyright the shop
        import { Given, When } from '@cucumber/cucumber';
        import fs, { readFile, stat } from 'node:fs';
        import idle from 'node:os';
        import {
          join,
          resolve
        } from 'node:path';

        // ---- Files ----
        /**
         * Reads.

         */
        When('gone', () => readFile(resolve(stat))); // why

        // Stays.
        Given('used', () => fs.rm(join()));

        When('gone too', () => {});
        """);

    assertThat(project.fix().made())
        .extracting(made -> made.place().line())
        .containsExactly(15, 20);
    assertThat(project.text(JS))
        .isEqualTo(
            """
            // Copyright the shop
            import { Given } from '@cucumber/cucumber';
            import fs from 'node:fs';
            import idle from 'node:os';
            import {
              join
            } from 'node:path';

            // ---- Files ----

            // Stays.
            Given('used', () => fs.rm(join()));
            """);
    assertThat(project.fix().files()).isEmpty();
  }

  @Test
  void keepsAHeadingAndTheSemicolonThatGuardsTheNextLine() {
    String rest = ";['used'].forEach((name) => Given(name, () => run()))\n";
    project.file(JS, REQUIRE + "\n// Basics\nGiven('gone', () => {})\n" + rest).fix();

    assertThat(project.text(JS)).isEqualTo(REQUIRE + "\n// Basics\n" + rest);
  }

  @Test
  void deletesALoopOnlyIfAllOfItIsUnused() {
    String partly = "for (const name of ['used', 'idle']) {\n  Given(name, () => run());\n}\n";
    project.file(JS, REQUIRE + partly + "['a', 'b'].forEach((x) => Given(`no ${x}`, () => {}));\n");

    assertThat(project.fix().left()).singleElement().asString().contains("`idle`", "that stays");
    assertThat(project.text(JS)).isEqualTo(REQUIRE + partly);
  }

  @Test
  void keepsAnImportThatLoadsOtherGlue() {
    String load = "const { tool } = require('../lib/tool');\n";
    project
        .file("lib/tool.js", "require('@cucumber/cucumber').Before(() => {});\nexports.tool = 1;\n")
        .file(JS, REQUIRE + load + USED + "Given('gone', () => tool);\n")
        .fix();

    assertThat(project.text(JS)).isEqualTo(REQUIRE + "require('../lib/tool');\n" + USED);
  }

  @Test
  void deletesAnEmptiedFileUnlessAnotherNamesIt() {
    project
        .file(
            JS,
            REQUIRE
                + "require('./named');\n"
                + USED
                + "Given('b', () => b());\nGiven('c', () => c());\n")
        .steps("used", "b", "c")
        .file("features/named.js", REQUIRE + "Given('gone', () => {});\n")
        .file("features/lone.js", REQUIRE + "Given('gone too', () => {});\n")
        .fix();

    assertThat(project.paths()).doesNotContain("features/lone.js");
    assertThat(project.text("features/named.js")).isEmpty();
  }

  @Test
  void goesOnWhenADeletionLeavesAnotherUnused() {
    String used = "Given('used') { run }\n";
    project.file(
        RUBY,
        "Given('inner') do\n  work\nend\n\n"
            + used
            + "\n# Calls.\nGiven('outer') do\n  step 'inner'\nend\n");

    assertThat(project.fix().made()).extracting(made -> made.place().line()).containsExactly(1, 8);
    assertThat(project.text(RUBY)).isEqualTo(used);
  }

  @Test
  void takesOnlyTheAnnotationOffAMethodThatIsCalledOrHasAnotherPattern() {
    project
        .file(
            JAVA,
            """
            import io.cucumber.java.en.Given;
            import io.cucumber.java.en.When;
            import java.util.List;

            public class Steps {
              /** Goes. */
              @When("gone")
              public void gone() {
                List.of(onlyFromGone());
              }

              @When("gone with its caller")
              public int onlyFromGone() { return 1; }

              /** Stays. */
              @When("called")
              public void called() {}

              @When("alias")
              @Given("used")
              public void used() {
                called();
              }
            }
            """)
        .fix();

    assertThat(project.text(JAVA))
        .isEqualTo(
            """
            import io.cucumber.java.en.Given;

            public class Steps {
              /** Stays. */
              public void called() {}

              @Given("used")
              public void used() {
                called();
              }
            }
            """);
  }

  @Test
  void deletesACopyOnlyIfItsHandlerAndOptionsAreEqual() {
    String others = "Given('used', () => other());\nGiven('used', { timeout: 9 }, () => run());\n";
    project.file(JS, REQUIRE + USED + others + USED).fix();

    assertThat(project.text(JS)).isEqualTo(REQUIRE + USED + others);
  }

  @Test
  void leavesWhatIsSuppressedUnconfirmedOrMeantByATypo() {
    String suppressed =
        "// cukecheck:ignore unused-definition -- for the next release\nGiven('soon', () => {});\n";
    assertThat(project.file(JS, REQUIRE + USED + suppressed).fix().files()).isEmpty();

    project.file(JS, REQUIRE + USED + "Given('a basket', () => {});\n").steps("used", "a baskte");
    assertThat(project.fix().left()).singleElement().asString().contains("a.feature:4");

    var ruby = new Editing().steps("used");
    ruby.file(RUBY, "Given('used') { step \"go #{@where}\" }\nGiven('go home') { home }\n");
    assertThat(ruby.fix(UNSAFE).files()).isEmpty();
  }

  @Test
  void keepsLineEndsMarkAndEncoding() {
    String kept = "\uFEFF" + (REQUIRE + "\n" + USED).replace("\n", "\r\n");
    project.file(JS, kept + "\r\n// Gone.\r\nGiven('gone', () => {}); // too\r\n").fix();
    assertThat(project.text(JS)).isEqualTo(kept);

    String latin = "# encoding: iso-8859-1\nGiven('used') { puts 'é' }\n";
    var ruby = new Editing().steps("used");
    ruby.file(RUBY, (latin + "Given('gone') { 1 }\n").getBytes(ISO_8859_1)).fix();
    assertThat(ruby.bytes(RUBY)).isEqualTo(latin.getBytes(ISO_8859_1));
  }

  @Test
  void leavesAFileThatDidNotDecode() {
    project.file(JS, (REQUIRE + USED + "Given('gone', () => {});\n\n// é\n").getBytes(ISO_8859_1));

    Changes changes = project.fix();

    assertThat(changes.files()).isEmpty();
    assertThat(changes.left()).singleElement().asString().contains("encoding");
  }

  @Test
  void fixesOnlyTheChosenPathsRulesOrFinding() {
    project
        .file(JS, REQUIRE + USED + "Given('gone', () => {});\nGiven('gone too', () => {});\n")
        .file("features/more.js", REQUIRE + USED);

    assertThat(project.fix(new FixOptions(false, Set.of("undefined-step"), List.of())).files())
        .isEmpty();
    assertThatThrownBy(() -> project.fix(new FixOptions(false, Set.of(), List.of("nowhere"))))
        .hasMessageContaining("`nowhere` names no file");
    project.apply(
        session ->
            session.quickFix(
                session.judge().active().stream()
                    .map(JudgedFault::finding)
                    .filter(finding -> finding.message().startsWith("`gone too`"))
                    .findFirst()
                    .orElseThrow()));
    assertThat(project.text(JS)).isEqualTo(REQUIRE + USED + "Given('gone', () => {});\n");
    assertThat(project.fix(new FixOptions(false, Set.of(), List.of("features/more.js"))).files())
        .isEmpty();
  }

  @Test
  void provesAnyNumberOfDeletionsInOneAnalysis() {
    try (AnalysisSession session = AnalysisSession.inMemory(new Flags())) {
      String kept =
          IntStream.range(0, 200)
              .mapToObj(i -> "Given('u%d', () => u%d());\n".formatted(i, i))
              .collect(Collectors.joining());
      session.edit(
          JS, REQUIRE + kept + kept.replace('u', 'x').substring(0, kept.indexOf("Given('u50'")));
      session.edit(
          FEATURE, feature(IntStream.range(0, 200).mapToObj(i -> "u" + i).toArray(String[]::new)));
      var analyses = new ArrayList<FileTree>();

      Changes changes =
          new Fixer(
                  session.judge(),
                  tree -> {
                    analyses.add(tree);
                    session.edit(JS, session.analyze().workspace().over(tree).bytes(JS));
                    return session.judge();
                  })
              .fix(FixOptions.SAFE);

      assertThat(changes.made()).hasSize(50);
      assertThat(analyses).hasSize(1);
    }
  }

  @Test
  void keepsWhatAFeatureUsesThatTheSettingsLeaveOut() {
    String kept = REQUIRE + USED + "Given('later', () => later());\n";
    project.file("features/wip/b.feature", feature("later"));
    for (String settings :
        List.of("{'features': ['features/a.feature']}", "{'exclude': ['features/wip']}")) {
      project
          .file(".cukecheck.json", settings.replace('\'', '"'))
          .file(JS, kept + "Given('gone', () => {});\n");

      assertThat(project.fix().left()).singleElement().asString().contains("wip/b.feature");
      assertThat(project.text(JS)).isEqualTo(kept);
      assertThatThrownBy(() -> project.rename(JS, 3, "soon")).hasMessageContaining("wip/b.feature");
    }
  }

  @Test
  void deletesNothingWhileTheFeaturesAreEmpty() {
    assertThat(project.file(JS, REQUIRE + USED).file(FEATURE, "").fix().files()).isEmpty();
  }
}
