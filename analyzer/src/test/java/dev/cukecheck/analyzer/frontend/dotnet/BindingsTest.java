package dev.cukecheck.analyzer.frontend.dotnet;

import static dev.cukecheck.analyzer.frontend.dotnet.DotNetSuite.REQNROLL;
import static dev.cukecheck.analyzer.frontend.dotnet.DotNetSuite.SPECFLOW;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest {
  private final DotNetSuite project = new DotNetSuite(REQNROLL);

  @Test
  void patternsComeFromEveryKindOfLiteralAndConstant() {
    project.file(
        "Specs/Words.cs",
        "namespace Shop; static class Words { public const string Loaf = \"loaf\", Two = Loaf + \"s\"; }");
    project.file(
        "Specs/A.cs",
        """
        using static Shop.Words; using Step = Reqnroll.GivenAttribute;
        [Binding] partial class A {
          [Given("a \\"b\\" \\u00e9"), When(@"^c ""d"" \\d$")] void M() {}
          [Reqnroll.ThenAttribute(expression: \"""e "f" g\""")] void N() {}
          [Step($"one {Loaf} {{int}}")] void O(int n) {}
          [Given(Shop.Words.Two + " " + nameof(O) + Own)] void P() {}
          // [Given("commented")]
        }
        """);
    project.file(
        "Specs/B.cs",
        "partial class A { const string Own = \"!\"; [Then(\"other part\")] void Q() {} }");
    assertThat(project.scenario("Given x").suite.patterns())
        .containsExactly(
            "a \"b\" é",
            "/^c \"d\" \\d$/",
            "e \"f\" g",
            "one loaf {int}",
            "loafs O!",
            "other part");
    assertThat(project.suite.gaps()).isEmpty();
  }

  @Test
  void anUnknownConstantHidesOnlyWhatItCouldMatch() {
    project
        .binding("[Given(\"I bake \" + Library.Bread)] void M() {}")
        .scenario("Given I bake rye", "Given I sell rye");
    assertThat(project.lines("undefined-step")).containsExactly(4);
  }

  @Test
  void reqnrollTellsRegexesFromExpressionsAndSpecFlowHasOnlyRegexes() {
    String members =
        """
        [Given("a (.*)")] void A(string a) {}
        [Given("b (x|y)")] void B() {}
        [Given("c {int} .*")] void C(int a) {}
        [Given("d (x|y)", ExpressionType = ExpressionType.RegularExpression)] void D(string a) {}
        """;
    assertThat(project.binding(members).scenario("Given x").suite.patterns())
        .containsExactly("/a (.*)/", "b (x|y)", "c {int} .*", "/d (x|y)/");
    assertThat(new DotNetSuite(SPECFLOW).binding(members).scenario("Given x").suite.patterns())
        .allMatch(pattern -> pattern.startsWith("/"));
  }

  @Test
  void anchorsHoldOnlyTheOuterAlternatives() {
    var old = new DotNetSuite(SPECFLOW).binding("[Given(\"rye|oat\")] void M() {}");
    assertThat(old.scenario("Given rye bread", "Given an oat", "Given an oat cake").chosen())
        .containsExactly("2", "2", "");
  }

  @Test
  void keywordsMatterAndAStarInherits() {
    project.binding(
        "[Given(\"x\")] void A() {}\n[When(\"x\")] void B() {}\n[StepDefinition(\"y\")] void C() {}");
    project.scenario("* x", "When x", "* x", "And x", "Then x", "And y");
    assertThat(project.chosen()).containsExactly("2", "3", "3", "3", "", "4");
    assertThat(project.lines("duplicate-matcher")).isEmpty();
  }

  @Test
  void aMethodsNameIsItsPattern() {
    project.binding(
        "[Given] void Given_I_have_COUNT_loaves(int count) {}\n[When] void WhenIBakeP0(string kind) {}");
    project.scenario("Given i have -3 LOAVES!", "When I bake 'rye'", "When I eat rye");
    assertThat(project.suite.patterns()).containsExactly("/I have (.*) loaves/w", "/I Bake (.*)/w");
    assertThat(project.chosen()).containsExactly("2", "3", "");
    assertThat(project.lines("handler-arity")).isEmpty();
  }

  @Test
  void theMostSpecificScopeWins() {
    project.binding(
        """
        [Given("x")] void A() {}
        [Given("x"), Scope(Tag = "oven")] void B() {}
        [Given("x"), Scope(Tag = "@oven", Scenario = "LATE (night)")] void C() {}
        [Given("y"), Scope(Feature = "Other")] void D() {}
        [Given("z"), Scope(Feature = "Other"), Scope(Feature = "bakery")] void E() {}
        """);
    project.scenario(
        "Given x",
        "And y",
        "And z",
        "@oven",
        "Scenario: Noon",
        "Given x",
        "@oven",
        "Scenario: Late (night)",
        "Given x");
    assertThat(project.chosen()).containsExactly("2", "", "6", "3", "4");
    assertThat(project.lines("duplicate-matcher")).isEmpty();
  }

  @Test
  void aBackgroundMayRunUnderAnyScenariosTitle() {
    project.binding("[Given(\"x\"), Scope(Scenario = \"Noon\")] void A() {}");
    project.file("Specs/a.feature", "Feature: F\nBackground:\nGiven x\nScenario: Noon\nGiven x");
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void parametersChooseAmongMatches() {
    project.binding(
        """
        [Given("^a (.*)")] void A(int n) {}
        [Given("^a (.*)")] void B(Flour flour) {}
        [Given("^a (.*)")] void C(int n, Table table) {}
        [Given("^a (.*)")] void D(int n, string text) {}
        [Given("^b (.*)")] void E(string s) {}
        [Given("^b (.*)")] void F(int n) {}
        [Given("^c (.*)"), Given("^c (\\\\d)")] void G(string s) {}
        enum Flour { WholeWheat }
        """);
    project.scenario(
        "Given a 1",
        "And a whole wheat",
        "And a 2\n|x|",
        "And a 3\n```\nx\n```",
        "And b x",
        "And b 1",
        "And c 1");
    // A number converts to any enum.
    assertThat(project.chosen()).containsExactly("2+3", "3", "4", "5", "6", "6+7", "8");
    assertThat(project.lines("duplicate-matcher")).containsExactly(6);
  }

  @Test
  void specFlowPassesEveryGroupAndReqnrollThoseThatMatched() {
    String members =
        "[Given(\"^a( very)? (b+)\")] void A(string b) {}\n[Given(\"^c ((d)+)\")] void B(string d) {}";
    assertThat(project.binding(members).scenario("Given a b", "And c d").lines("handler-arity"))
        .containsExactly(3);
    assertThat(
            new DotNetSuite(SPECFLOW)
                .binding(members)
                .scenario("Given a b", "And c d")
                .lines("handler-arity"))
        .containsExactly(2, 3);
  }

  @Test
  void transformationsAndEnumsAreParameterTypes() {
    project.binding(
        """
        [Given("a {int}")] void A(int n) {}
        [Given("b {Weight}")] void B(Weight w) {}
        [Given("c {Flour} {day}")] void C(Flour f, DateTime d) {}
        [Given("d {Missing}")] void D(string s) {}
        [StepArgumentTransformation("a (dozen)")] int Dozen(string s) => 12;
        [StepArgumentTransformation(@"(\\d+) g")] Weight Grams(int g) => new(g);
        [StepArgumentTransformation("today", Name = "day")] DateTime Today() => DateTime.Today;
        enum Flour { Rye } record Weight(int Grams);
        """);
    project.scenario("Given a a dozen", "And a 3", "And b 5 g", "And b 5 kg", "And c rye today");
    assertThat(project.chosen()).containsExactly("2", "2", "3", "", "4");
    assertThat(project.lines("undefined-parameter-type")).containsExactly(5);
    assertThat(project.lines("duplicate-parameter-type")).isEmpty();
  }

  @Test
  void aSubclassOfABindingRegistersItsStepsAgain() {
    project.binding(
        "[Given(\"x\")] public void A1() {}\n[Given(\"y\")] void Private() {}\n[Given(\"z\")] public static void Static() {}");
    project.file("Specs/B.cs", "class B : A {}").scenario("Given x", "And y", "And z");
    assertThat(project.chosen()).containsExactly("2+2", "3", "4");
    assertThat(project.lines("ambiguous-step")).containsExactly(3);
  }

  @Test
  void anInheritedStepIsUsedIfAnySubclassRunsIt() {
    project.file(
        "Specs/A.cs",
        """
        abstract class Base<T> {
          [Given("x")] public virtual void X(T table) {}
          [Given("never")] protected void Never() {}
        }
        [Binding, Scope(Feature = "Bakery")] class One : Base<Table> { public override void X(Table t) {} }
        [Binding, Scope(Feature = "Other")] class Two : Base<Table> {}
        """);
    assertThat(project.scenario("Given x\n|a|").chosen()).containsExactly("2");
    assertThat(project.lines("unused-definition")).containsExactly(3);
  }

  @Test
  void aClassWithoutBindingDefinesNothingAndIsPointedOut() {
    project
        .binding("[Given(\"x\")] void M() {}")
        .file("Specs/B.cs", "class B { [Given(\"y\")] void M() {} }");
    assertThat(project.scenario("Given x", "And y").lines("undefined-step")).containsExactly(4);
    assertThat(project.suite.analyze().suite().warnings())
        .singleElement()
        .asString()
        .contains("`B` has steps and no [Binding]");
  }

  @Test
  void aBaseClassFromALibraryIsAGap() {
    project.file(
        "Specs/A.cs", "[Binding] class A : Shared, IDisposable { [Given(\"x\")] void M() {} }");
    assertThat(project.scenario("Given x").suite.gaps())
        .singleElement()
        .asString()
        .contains("`Shared` may define steps");
  }

  @ParameterizedTest
  @CsvSource({"bunit, TestContext, 0", "bunit, Shared, 1", "Acme, TestContext, 1"})
  void theContextOfBunitHasNoSteps(String library, String base, int gaps) {
    project
        .project(
            "Specs/Specs.csproj",
            DotNetSuite.REQNROLL + "<PackageReference Include='" + library + "' Version='1.0'/>")
        .file("Specs/A.cs", "[Binding] class A : " + base + " { [Given(\"x\")] void M() {} }");
    assertThat(project.scenario("Given x").suite.gaps()).hasSize(gaps);
  }

  @Test
  void derivedAttributesPassTheirPatternsOn() {
    project.binding("[GivenWhen(\"x\")] void M() {}\n[Polite(\"y\")] void N() {}");
    project.file(
        "Specs/Attributes.cs",
        """
        class GivenWhenAttribute : StepDefinitionBaseAttribute {
          public GivenWhenAttribute() : this(null) {}
          public GivenWhenAttribute(string expression) : base(expression, new[] { StepDefinitionType.Given, StepDefinitionType.When }) {}
        }
        class PoliteAttribute(string expression) : ThenAttribute("please " + expression) {}
        """);
    assertThat(project.scenario("Given x", "When x", "Then x", "And please y").chosen())
        .containsExactly("2", "2", "", "3");
  }

  @Test
  void nestedCallsAreUsesAndMustBeDefined() {
    var old = new DotNetSuite(SPECFLOW).scenario("Given all");
    old.file(
        "Specs/A.cs",
        """
        [Binding] class A : Steps {
          [Given("all")] void All() {
            var text = "one";
            Given(text);
            this.When(string.Format("bake {0} now", Count));
            Then($"bake {Count} now");
            mock.Given("no step");
          }
          [Given("one")] void One() {}
          [When(@"bake (\\d+) now")] void Bake(int n) {}
          [Given("idle")] void Idle() { When("one"); }
        }
        """);
    assertThat(old.lines("unused-definition")).containsExactly(11);
    assertThat(old.lines("undefined-nested-step")).contains(11).doesNotContain(4, 5, 7);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ List<int> all = []; Use([], [.. all]); }",
        "{ order?.Count = 1; var s = $\"{(a ? \"}\" : '{')} }}\"; ] ) ( [ }",
        "=> items is [.. var rest] ? field ?? [] : throw new() ~ ~;",
        "{\n#if DEBUG\nif (a) {\n#else\nif (b) {\n}\n#endif\n#region x\n}\n#endregion\n}",
        "{ var raw = $$\"\"\"\n} {{x}} \"\n\"\"\"; @@ }"
      })
  void aBodyThatDoesNotParseCostsNoDefinition(String body) {
    project.binding("[Given(\"x\")] void A1() " + body + "\n[Given(\"y\")] void B() { Bake(); }\n");
    project.scenario("Given x", "And y", "And z");
    assertThat(project.suite.patterns()).containsExactly("x", "y");
    assertThat(project.suite.gaps()).isEmpty();
    assertThat(project.lines("undefined-step")).containsExactly(5);
  }

  @Test
  void aSyntaxErrorThatHidesAnAttributeIsAGap() {
    project
        .binding("[Given(\"x\")] void A1() {}\n[Given(\"y\" void B( {}\n")
        .scenario("Given x", "And y");
    assertThat(project.suite.gaps()).anyMatch(gap -> gap.contains("a syntax error hides"));
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void branchesOfADirectiveAreNoDuplicates() {
    project.binding(
        "#if LINUX\n[Given(\"x\")] void M() {}\n#else\n[Given(\"x\")] void N() {}\n#endif\n#if false\n[Given(\"y\")] void O() {}\n#endif\n");
    assertThat(project.scenario("Given x").suite.patterns()).containsExactly("x", "x");
    assertThat(project.suite.analyze().faults()).isEmpty();
  }

  @Test
  void copiedHandlersAreFoundAndStubsAreNot() {
    project.binding(
        """
        [When("I weigh the loaf")] void A1() { var loaf = oven.Take(); scale.Put(loaf); log.Add(scale.Read()); }
        [When("I weigh a loaf")] void B() { var bread = oven.Take(); scale.Put(bread); log.Add(scale.Read()); }
        [When("I sift")] void C() { throw new PendingStepException(); }
        [When("I knead")] void D() { throw new PendingStepException(); }
        """);
    assertThat(project.scenario("When I sift").lines("duplicate-handler")).containsExactly(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\r\ninterface IMark;\nstruct Unit; // empty"})
  void aClassNeedsNoBody(String rest) {
    project
        .file("Specs/A.cs", "[Binding]\nclass A(Oven oven) : Shared(oven);" + rest)
        .file(
            "Specs/Shared.cs",
            """
            abstract class Shared(Oven oven) {
              [Given("x")] public void M() { foreach (var @class in oven) Bake(@class); }
            }
            """)
        .scenario("Given x", "And y");
    assertThat(project.suite.gaps()).isEmpty();
    assertThat(project.lines("undefined-step")).containsExactly(4);
  }
}
