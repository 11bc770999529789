package dev.cukecheck.analyzer.frontend.dotnet;

import static dev.cukecheck.analyzer.frontend.dotnet.DotNetSuite.REQNROLL;
import static dev.cukecheck.analyzer.frontend.dotnet.DotNetSuite.SPECFLOW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.StepDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestProjectsTest {
  private static final String X = "[Given(\"x\")] void M() {}";
  private static final String SHARED =
      "[Binding] public class Shared { [Given(\"y\")] public void M() {} }";
  private static final String REFERENCE = "<ProjectReference Include='..\\LIB\\Lib.csproj'/>";

  private static DotNetSuite withLibrary(String runner) {
    return new DotNetSuite(runner + REFERENCE)
        .project("Lib/Lib.csproj", runner)
        .file("Lib/Shared.cs", SHARED)
        .binding(X)
        .scenario("Given x", "And y");
  }

  @Test
  void aReferenceAloneLoadsNoBindings() {
    assertThat(withLibrary(REQNROLL).lines("undefined-step")).containsExactly(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reqnroll.json | { /* shared */ "bindingAssemblies": [{"assembly": "Lib"},] }
          specflow.json | {"specFlow": {"StepAssemblies": [{"assembly": "lib, Version=1.0"}]}}
          App.config    | <configuration><specFlow><stepAssemblies><stepAssembly assembly="Lib"/></stepAssemblies></specFlow></configuration>
          """)
  void configurationNamesFurtherAssemblies(String name, String text) {
    DotNetSuite project = withLibrary(SPECFLOW).file("Specs/" + name, text);
    assertThat(project.chosen()).containsExactly("2", "1");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void aSubclassBringsTheStepsOfAReferencedProject() {
    assertThat(withLibrary(REQNROLL).file("Specs/B.cs", "class B : Shared {}").chosen())
        .containsExactly("2", "1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"bindingAssemblies\": [{\"assembly\": \"Elsewhere\"}]}", "{ broken"})
  void whatCannotBeReadMayDefineAnyStep(String configuration) {
    var project =
        new DotNetSuite(REQNROLL)
            .binding(X)
            .scenario("Given x", "And y")
            .file("Specs/reqnroll.json", configuration);
    assertThat(project.suite.gaps()).singleElement().asString().startsWith("Specs/reqnroll.json:1");
    assertThat(project.suite.analyze().faults()).isEmpty();
    assertThat(project.suite.analyze().unconfirmed()).hasSize(1);
  }

  @Test
  void eachProjectHasItsOwnStepsAndLinkedFiles() {
    var project =
        new DotNetSuite(REQNROLL + "<Compile Remove='Old\\**'/>")
            .binding(X)
            .scenario("Given x", "And y");
    project.file("Specs/Old/Shared.cs", SHARED).file("Specs/obj/Shared.cs", SHARED);
    project.project(
        "Other/Other.csproj",
        REQNROLL
            + "<Compile Include='$(MSBuildThisFileDirectory)..\\Specs\\old\\*.cs'/><ReqnrollFeatureFile Include='../docs/*.feature'/>");
    project.file("docs/b.feature", "Feature: B\nScenario: S\nGiven x\nAnd y");
    assertThat(project.suite.places("undefined-step"))
        .containsExactlyInAnyOrder("Specs/a.feature:4", "docs/b.feature:3");
  }

  @Test
  void anOldProjectTakesOnlyWhatItLists() {
    var project =
        new DotNetSuite("").binding(X).scenario("Given x", "And y").file("Specs/Shared.cs", SHARED);
    project.file(
        "Specs/Specs.csproj",
        "<Project><ItemGroup><Reference Include='TechTalk.SpecFlow, Version=2.4'/><Compile Include='a.cs'/><None Include='%61.feature'/></ItemGroup></Project>");
    assertThat(project.chosen()).containsExactly("2", "");
    assertThat(project.suite.patterns()).containsExactly("/x/");
  }

  @Test
  void theConfiguredLanguageReadsFeaturesAndMethodNames() {
    var project = new DotNetSuite(REQNROLL).binding("[When] void Wenn_ich_backe() {}");
    project.file("Specs/reqnroll.json", "{\"language\": {\"feature\": \"de-AT\"}}");
    assertThat(project.file("Specs/a.feature", "Funktion: F\nSzenario: S\nWenn ich backe").chosen())
        .containsExactly("2");
  }

  @Test
  void ignoredScenariosNeedNoDefinitions() {
    var project =
        new DotNetSuite(REQNROLL)
            .binding(X)
            .scenario("Given y", "@Ignore", "Scenario: Later", "Given z");
    assertThat(project.lines("undefined-step")).containsExactly(3);
  }

  @Test
  void specFlowAllowsWordsAfterATag() {
    var project =
        new DotNetSuite(SPECFLOW).binding("[Given(\"x\"), Scope(Tag = \"b\")] void M() {}");
    assertThat(project.scenario("@a (note) @b", "Scenario: Tagged", "Given x").chosen())
        .containsExactly("2");
  }

  @Test
  void bindingsWithoutAProjectFileAreGuessed() {
    var suite =
        new TestSuite().file("Steps/Shared.cs", "using Reqnroll;" + SHARED).steps("y", "y again");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:4");
  }

  @Test
  void assembliesThatNoProjectLoadsAreNotLoadedTogether() {
    var suite = new TestSuite().steps("y");
    for (String name : new String[] {"One", "Two"}) {
      suite
          .file(
              name + "/" + name + ".csproj",
              "<Project Sdk=\"Microsoft.NET.Sdk\"><ItemGroup><PackageReference Include=\"Reqnroll\"/></ItemGroup></Project>")
          .file(name + "/Shared.cs", "using Reqnroll; namespace " + name + ";" + SHARED);
    }
    assertThat(suite.places("ambiguous-step")).isEmpty();
    assertThat(suite.places("duplicate-matcher")).isEmpty();
    assertThat(suite.analyze().suite().definitions()).hasSize(2);
  }

  @Test
  void theStepsOfAPackageArePublished() {
    DotNetSuite project =
        withLibrary(REQNROLL)
            .file("Specs/B.cs", "class B : Shared {}")
            .file("Lib/Lib.nuspec", "<package/>");
    assertThat(project.suite.analyze().suite().definitions())
        .filteredOn(StepDefinition::isPublished)
        .extracting(each -> each.pattern().display())
        .containsExactly("y");
  }

  @Test
  void aLibraryAloneHasNoUnusedSteps() {
    var project = new DotNetSuite(REQNROLL).binding(X);
    assertThat(project.suite.patterns()).containsExactly("x");
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void theCopiesThatABuildMakesOfFeaturesArePassedOver() {
    String copy = "Feature: Bakery\nScenario: Morning\nGiven x\n";
    DotNetSuite project =
        new DotNetSuite(REQNROLL)
            .binding(X)
            .scenario("Given x")
            .file("Specs/bin/Debug/net8.0/a.feature", copy)
            .file("Specs/Obj/Debug/a.feature", copy);
    assertThat(project.suite.analyze().suite().warnings()).isEmpty();
  }

  @Test
  void aFolderNamedBinIsReadWhereNoProjectBuildsIntoIt() {
    DotNetSuite project =
        new DotNetSuite(REQNROLL)
            .binding(X)
            .file("Specs/Features/bin/a.feature", "Feature: Bins\nScenario: Full\nGiven y\n");
    assertThat(project.suite.places("undefined-step"))
        .containsExactly("Specs/Features/bin/a.feature:3");
  }
}
