package dev.cukecheck.analyzer.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GoEditsTest {
  private static final String STEPS = "a_test.go";

  private static Editing project(String imports, String body, String... steps) {
    return new Editing().file(STEPS, source(imports, body)).steps(steps);
  }

  private static String source(String imports, String body) {
    return "package a\n\nimport (\n%s\t\"github.com/cucumber/godog\"\n)\n\nfunc Steps(ctx *godog.ScenarioContext) {\n%s}\n"
        .formatted(imports, body);
  }

  @Test
  void anUnusedDefinitionTakesItsImportAlong() {
    String used = "\tctx.Step(`^x$`, x)\n";
    Editing project =
        project("\t\"fmt\"\n", used + "\tctx.Step(`^y$`, func() {\n\t\tfmt.Println()\n\t})\n", "x");
    project.fix();
    assertThat(project.text(STEPS)).isEqualTo(source("", used));
  }

  @Test
  void theLastUseOfALocalStaysSinceGoRefusesAnUnusedOne() {
    String body = "\tw := world()\n\tctx.Step(`^x$`, x)\n\tctx.Step(`^y$`, w.y)\n";
    Editing project = project("", body + "\tctx.Step(`^z$`, w.z)\n", "x");
    project.fix();
    assertThat(project.text(STEPS)).containsPattern("w\\.[yz]");
  }

  @Test
  void renamingKeepsTheKindOfLiteral() {
    Editing project = project("", "\tctx.Step(\"^I bake (\\\\d+)$\", x)\n", "I bake 2");
    project.rename(STEPS, 8, "^we make (\\d+)$");
    assertThat(project.text(STEPS)).contains("\"^we make (\\\\d+)$\"");
    assertThat(project.text(Editing.FEATURE)).contains("Given we make 2");
  }
}
