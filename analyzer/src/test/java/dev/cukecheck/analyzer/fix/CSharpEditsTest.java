package dev.cukecheck.analyzer.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CSharpEditsTest {
  private static final String STEPS = "Steps.cs";

  private static Editing project(String members, String... steps) {
    return new Editing()
        .file("Specs.csproj", "<Project Sdk='Microsoft.NET.Sdk'/>")
        .file(STEPS, binding(members))
        .steps(steps);
  }

  private static String binding(String members) {
    return ("using Reqnroll;\n[Binding]\nclass Steps\n{\n" + members + "}\n").replace("\n", "\r\n");
  }

  @Test
  void anUnusedAttributeGoesAndItsMethodWithTheLastOne() {
    Editing project =
        project(
            """
                [Given("x"), When("x")]
                [Then("x")]
                void X() { }

                [Given("y")]
                void Y() { }
            """,
            "x");
    project.fix();
    assertThat(project.text(STEPS)).isEqualTo(binding("    [Given(\"x\")]\n    void X() { }\n"));
  }

  @Test
  void aMethodStaysIfABodyThatWasLeftOutCallsIt() {
    String used = "    [Given(\"x\")]\n    void X() { order?.Count = 1; ] [ Y(); }\n";
    Editing project = project(used + "    [Given(\"y\")]\n    void Y() { }\n", "x");
    project.fix();
    assertThat(project.text(STEPS)).isEqualTo(binding(used + "    void Y() { }\n"));
  }

  @Test
  void renamingKeepsTheKindOfLiteral() {
    Editing project =
        project(
            "    [Given(@\"I bake \"\"(.*)\"\"\")]\n    void X(string a) { }\n", "I bake \"rye\"");
    project.rename(STEPS, 5, "we make \"(.*)\"");
    assertThat(project.text(STEPS)).contains("[Given(@\"we make \"\"(.*)\"\"\")]");
    assertThat(project.text(Editing.FEATURE)).contains("Given we make \"rye\"");
  }
}
