package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.RESOURCES;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.feature;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.pom;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.runner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JavaScopesTest {
  private static final String OWLS = RESOURCES + "owls/night.feature";
  private static final String BATS = RESOURCES + "bats/night.feature";

  /** Two packages that both define one step, and a feature for each. */
  private final TestSuite zoo =
      new TestSuite()
          .file(JAVA + "owls/Steps.java", glue("owls", "night falls", "an owl hoots"))
          .file(JAVA + "bats/Steps.java", glue("bats", "night falls", "a bat flies"))
          .file(OWLS, "@owls\n" + feature("night falls", "an owl hoots"))
          .file(BATS, "@bats\n" + feature("night falls", "a bat flies"));

  @Test
  void withoutConfigurationAllGlueIsLoadedTogether() {
    assertThat(zoo.places("ambiguous-step")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@RunWith(Cucumber.class) @CucumberOptions(glue = \"X\", features = \"src/test/resources/X\") class Run {}",
        "@CucumberOptions(glue = {\"classpath:/X\"}, features = \"classpath:X/night.feature:3\") class Run {}",
        "@CucumberOptions(glue = \"X\", features = \"./src/test/resources\", tags = \"@X\") class Run {}",
        "@Suite @IncludeEngines(\"cucumber\") @SelectPackages(\"X\") @ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = \"X\") class Run {}",
        "@Suite @SelectClasspathResource(\"/X\") @ConfigurationParameters({@ConfigurationParameter(key = \"cucumber.glue\", value = \"X, X\")}) class Run {}",
        "@CucumberOptions(glue = \"X\") abstract class Base {} @CucumberOptions(features = \"classpath:X\") class Run extends Base {}"
      })
  void runnersKeepTheirGlueApart(String runner) {
    for (String name : List.of("owls", "bats")) {
      zoo.file(
          JAVA + "run/" + name + "/Run.java",
          "package run." + name + "; " + runner.replace("X", name));
    }
    assertClean(zoo);
    assertThat(zoo.file(OWLS, "@owls\n" + feature("a bat flies")).places("undefined-step"))
        .containsExactly(OWLS + ":4");
  }

  @Test
  void aRunnerDefaultsToItsOwnPackage() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", ""))
        .file(
            JAVA + "bats/Run.java",
            "package bats; import io.cucumber.testng.*; class Run extends AbstractTestNGCucumberTests {}");
    assertClean(zoo);
  }

  @Test
  void aFeatureThatNoRunnerNamesGetsTheGlueThatFitsIt() {
    assertClean(zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "")));
  }

  @Test
  void aFeatureThatFitsTwoRunnersAlikeHasTheGapsOfBoth() {
    String launcher =
        "class Launch { int go(String[] a) { return io.cucumber.core.cli.Main.run(%s); } }";
    TestSuite suite =
        new TestSuite()
            .file(JAVA + "zoo/A.java", runner("zoo", "A", ""))
            .file(STEPS, glue("zoo", "night falls"))
            .file(OWLS, feature("night falls", "dawn"))
            .file(JAVA + "zoo/Launch.java", launcher.formatted("\"--glue\", a[0], a[1]"));
    assertThat(suite.places("undefined-step")).isEmpty();
    suite.file(JAVA + "zoo/Launch.java", launcher.formatted("\"--glue\", \"com.acme\", a[0]"));
    assertThat(suite.places("undefined-step")).containsExactly(OWLS + ":4");
  }

  @Test
  void aFeatureThatNoBuildRunsIsAGapIfItLacksADefinition() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", ""))
        .file("pom.xml", "<project><description>New features</description></project>")
        .file(BATS, feature("night falls", "a bat flies", "dawn"));
    assertThat(zoo.places("undefined-step")).isEmpty();
    assertThat(zoo.places("unused-definition")).isEmpty();
    assertThat(zoo.gaps()).singleElement().asString().contains("no runner names this feature");
    assertThat(zoo.analyze().unconfirmed()).hasSize(1);
    zoo.file(OWLS, feature("night falls", "an owl hoots", "dawn"));
    assertThat(zoo.places("undefined-step")).containsExactly(OWLS + ":5");
    zoo.settings(settings -> settings.tags(""));
    assertThat(zoo.places("undefined-step")).containsExactlyInAnyOrder(BATS + ":5", OWLS + ":5");
    assertThat(zoo.gaps()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          .github/workflows/ci.yml | run: mvn test -Dcucumber.features=$SUITE
          .mvn/maven.config        | -Dcucumber.features=src
          Jenkinsfile.nightly      | sh 'mvn test -Dcucumber.features=src'
          package.json             | {"scripts": {"all": "mvn test -Dcucumber.features=src"}}
          gradle/all.gradle        | task all(type: JavaExec) { mainClass = 'io.cucumber.core.cli.Main' }
          src/test/java/B.java     | class B { void all(String[] a) { io.cucumber.core.cli.Main.run(a); } }
          src/test/java/B.java     | import org.junit.platform.suite.api.*; @Suite @SelectClasspathResource("bats") class B {}
          src/test/java/B.java     | @RunWith(Cucumber.class) @CucumberOptions(glue = "owls", features = {"classpath:owls", "target/made"}) class B {}
          src/test/groovy/B.groovy | @RunWith(Cucumber) @CucumberOptions(features = ['src']) class B {}
          build.gradle             | generateRunners { from 'src/test/resources/features' }
          src/test/java/B.java     | @CucumberOptions(glue = "bats", features = Paths.ALL) class B extends AbstractTestNGCucumberTests {}
          src/test/java/B.java     | @RunWith(Cucumber.class) @CucumberOptions(glue = "bats", features = "../copied") class B {}
          src/test/java/B.java     | @Suite @IncludeEngines("cucumber") @ConfigurationParameter(key = "cucumber.glue", value = "bats") class C {}
          src/test/java/B.java     | @RunWith(Own.class) @CucumberOptions(glue = "src.x", features = "classpath:bats") class B {}
          """)
  void aFeatureThatSomethingMayRunIsChecked(String path, String content) {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", ""))
        .file(BATS, feature("night falls", "a bat flies", "dawn"))
        .file(path, content);
    assertThat(zoo.places("undefined-step")).contains(BATS + ":5");
  }

  @Test
  void glueThatHelpsAnotherRunnersFeatureIsNotTakenAsMisread() {
    String[] steps = {
      "owls hoot", "mice hide", "stars shine", "wind blows", "leaves fall", "fog rises"
    };
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "tags = \"not @later\""))
        .file(JAVA + "owls/Steps.java", glue("owls", steps))
        .file(OWLS, feature(steps) + "@later\nScenario: T\nGiven a bat flies")
        .file(JAVA + "bats/Run.java", runner("bats", "Run", ""))
        .file(BATS, feature("night falls", "a bat flies", "dawn"));
    assertThat(zoo.places("undefined-step")).containsExactly(BATS + ":5");
  }

  @Test
  void scenariosThatARunnerLeavesOutMayUseOtherGlue() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "tags = \"not @later\""))
        .file(
            OWLS,
            feature("night falls", "an owl hoots")
                + "@later\nScenario: T\nGiven a bat flies\nAnd dawn");
    assertThat(zoo.places("undefined-step")).isEmpty();
    assertThat(zoo.places("unused-definition")).isEmpty();
    zoo.settings(settings -> settings.tags("@later"));
    assertThat(zoo.places("undefined-step")).containsExactly(OWLS + ":8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      src/test/resources/junit-platform.properties; cucumber.glue = owls
      src/test/resources/cucumber.properties; cucumber.options=--strict --glue owls
      build.gradle; args = ['--glue', 'owls', 'src/test/resources']
      pom.xml; <project><properties><cucumber.glue>owls</cucumber.glue></properties></project>
      """)
  void propertiesAndBuildsNameTheGlue(String path, String content) {
    zoo.file(path, content);
    assertThat(zoo.places("ambiguous-step")).isEmpty();
    assertThat(zoo.places("undefined-step")).containsExactly(BATS + ":5");
  }

  @Test
  void mavenModulesSeeOnlyWhatTheyDependOn() {
    assertClean(
        modules()
            .file("common/pom.xml", pom("common"))
            .file("a/pom.xml", pom("a", "zoo:common:1"))
            .file("b/pom.xml", pom("b")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"testImplementation project(':common')", "api(projects.common)"})
  void gradleProjectsSeeOnlyWhatTheyDependOn(String dependency) {
    assertClean(modules().file("common/build.gradle", "").file("a/build.gradle", dependency));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "login | libs/auth/build.gradle | project(':login').projectDir = file('libs/auth')",
        "login | libs/auth/build.gradle | project(\":login\").projectDir = new File(rootDir, \"libs/auth\")",
        "auth | libs/auth/auth.gradle | ``",
        "libs:auth | build.gradle | ``",
        "shop-auth | libs/auth/build.gradle | rootProject.children.each { it.name = 'shop-' + it.name }"
      })
  void aGradleProjectIsFoundHoweverItsSettingsPlaceIt(String name, String script, String settings) {
    assertClean(
        new TestSuite()
            .file("settings.gradle", settings)
            .file(script, "")
            .file("libs/auth/src/main/java/shop/auth/Steps.java", glue("shop.auth", "I sign in"))
            .file(
                "app/build.gradle", "dependencies { testImplementation project(':" + name + "') }")
            .file("app/" + JAVA + "shop/Steps.java", glue("shop", "I pay"))
            .file("app/" + JAVA + "shop/Run.java", runner("shop", "Run", ""))
            .file("app/src/test/resources/shop/a.feature", feature("I sign in", "I pay")));
  }

  @Test
  void gradleSourceSetsAreApart() {
    assertClean(
        new TestSuite()
            .file("build.gradle", "")
            .file(JAVA + "a/Steps.java", glue("a", "night falls"))
            .file(OWLS, feature("night falls"))
            .file("src/e2e/java/b/Steps.java", glue("b", "night falls"))
            .file("src/e2e/resources/b.feature", feature("night falls")));
  }

  @Test
  void glueFromAJarHidesUndefinedStepsOfItsOwnRunnerOnly() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "extraGlue = \"com.acme.steps\""))
        .file(JAVA + "bats/Run.java", runner("bats", "Run", "extraGlue = \"cucumber.api.spring\""))
        .file(OWLS, feature("unheard of"))
        .file(BATS, feature("unheard of"));
    assertThat(zoo.places("undefined-step")).containsExactly(BATS + ":3");
    assertThat(zoo.gaps()).singleElement().asString().contains("com.acme.steps");
  }

  @Test
  void glueIsNotBorrowedFromTheTestsOfAModuleThatBuildsOnThisOne() {
    TestSuite suite =
        new TestSuite()
            .file("core/build.gradle", "")
            .file("core/" + JAVA + "zoo/Run.java", runner("zoo", "Run", ""))
            .file("core/" + RESOURCES + "zoo/a.feature", feature("a lion"))
            .file("addon/" + JAVA + "zoo/addon/Steps.java", glue("zoo.addon", "a lion"));
    assertClean(suite.file("addon/build.gradle", ""));
    suite.file("addon/build.gradle", "dependencies { api project(':core') }");
    assertThat(suite.gaps()).singleElement().asString().contains("the glue `zoo`");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          build.gradle | testImplementation project(':bats')                | 1
          build.gradle | testApi(projects.bats); testApi(projects.moths)    | 1
          build.gradle | api(testFixtures(projects.bats))                   | 1
          build.gradle | api project(':bats-steps')                         | 1
          build.gradle | api project(':bats')                               | 0
          build.gradle | testApi(projects.zoo)                              | 0
          build.gradle | testApi(testFixtures(project(project.path)))       | 0
          build.gradle | testApi platform(project(':bats'))                 | 0
          build.gradle | dependsOn project(':bats').tasks.jar               | 0
          pom.xml      | ${project.groupId}:bats-steps:${project.version}   | 1
          pom.xml      | org.zoo:bats-test:2                                | 1
          pom.xml      | org.zoo:bats:2                                     | 0
          pom.xml      | org.zoo:${bats-test}:2                             | 0
          pom.xml      | org.zoo:bats-test:1                                | 0
          pom.xml      | org.park:bats-test:2                               | 0
          """)
  void aModuleOfTheBuildThatIsNotFoundIsAGap(String file, String dependency, int gaps) {
    String own = "<project><groupId>org.zoo</groupId><version>2</version>";
    TestSuite suite =
        new TestSuite()
            .file(
                file,
                file.equals("pom.xml")
                    ? pom("zoo", dependency).replace("<project>", own)
                    : dependency)
            .file("settings.gradle", "rootProject.name = 'zoo'")
            .file(STEPS, glue("zoo", "night falls"))
            .file(JAVA + "zoo/Run.java", runner("zoo", "Run", ""))
            .file(RESOURCES + "zoo/a.feature", feature("night falls", "a bat flies"));
    assertThat(suite.gaps()).hasSize(gaps).allMatch(gap -> gap.contains("`bats"));
    assertThat(suite.places("undefined-step")).hasSize(1 - gaps);
  }

  @ParameterizedTest
  @CsvSource({"zoo.owls, bats, 0", "zoo.owls, bats-steps, 1", "zoo, bats, 1"})
  void aPackageNamedAfterItsModuleGetsStepsOnlyFromAStepLibrary(
      String name, String other, int gaps) {
    String folder = name.replace('.', '/');
    TestSuite suite =
        new TestSuite()
            .file("owls/build.gradle", "testImplementation project(':" + other + "')")
            .file("owls/" + JAVA + folder + "/Steps.java", glue(name, "night falls"))
            .file("owls/" + JAVA + folder + "/Run.java", runner(name, "Run", ""))
            .file(
                "owls/" + RESOURCES + folder + "/a.feature", feature("night falls", "a bat flies"));
    assertThat(suite.gaps()).hasSize(gaps);
    assertThat(suite.places("undefined-step")).hasSize(1 - gaps);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "files('libs/steps.jar'), 1",
        "'org.zoo:keepers:1', 1",
        "'org.hamcrest:hamcrest:1', 0"
      })
  void aPackageWithinTheRunnersOwnStepsMayBeInAJar(String library, int gaps) {
    TestSuite suite =
        new TestSuite()
            .file("build.gradle", "api 'junit:junit:4'\napi " + library)
            .file(JAVA + "org/zoo/steps/Steps.java", glue("org.zoo.steps", "night falls"))
            .file(
                JAVA + "owls/Run.java",
                runner("owls", "Run", "glue = {\"org.zoo.steps\", \"org.zoo.steps.common\"}"))
            .file(OWLS, feature("night falls", "dawn"));
    assertThat(suite.gaps()).hasSize(gaps);
    assertThat(suite.places("undefined-step")).hasSize(1 - gaps);
  }

  @Test
  void anyModuleThatIsNotFoundIsAGapForARunWithoutSteps() {
    zoo.file("build.gradle", "api project(':moths')")
        .file(JAVA + "run/Run.java", runner("run", "Run", "features = \"classpath:owls\""));
    assertThat(zoo.gaps()).anyMatch(gap -> gap.contains("`moths`"));
  }

  @Test
  void aDependencyWithoutAVersionIsAModuleOnlyBelowAParentOfItsGroupThatIsNotFound() {
    String parent =
        "<project><parent><groupId>org.zoo</groupId><artifactId>all</artifactId></parent>";
    TestSuite suite =
        new TestSuite()
            .file("app/pom.xml", pom("app", "org.zoo:bats-test:").replace("<project>", parent))
            .file("app/" + STEPS, glue("zoo", "night falls"))
            .file("app/" + OWLS, feature("night falls"));
    assertThat(suite.gaps()).hasSize(1);
    assertClean(suite.file("pom.xml", pom("all")));
  }

  @ParameterizedTest
  @CsvSource({"glues, 1", "glue, 1", "includes, 0"})
  void withoutARunnerAPluginThatIsGivenGlueMayAddItsOwn(String setting, int gaps) {
    String plugin =
        "<build><plugins><plugin><executions><execution><configuration><X><package>zoo</package></X>"
            + "</configuration></execution></executions></plugin></plugins></build>";
    TestSuite suite =
        new TestSuite()
            .file("pom.xml", "<project>" + plugin.replace("X", setting) + "</project>")
            .file(STEPS, glue("zoo", "night falls"))
            .file(OWLS, feature("night falls", "dawn"));
    assertThat(suite.gaps()).hasSize(gaps);
    assertThat(suite.places("undefined-step")).hasSize(1 - gaps);
  }

  @Test
  void aStepLibraryWithinTheGlueIsAGap() {
    assertThat(zoo.file("pom.xml", pom("zoo", "com.acme:rest-steps:1")).gaps()).hasSize(1);
    assertThat(zoo.file("pom.xml", pom("zoo", "net.masterthought:cucumber-reporting:5")).gaps())
        .isEmpty();
  }

  @Test
  void featuresFromAJarMayUseAnyDefinition() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "features = \"classpath:com/acme\""))
        .file(OWLS, feature("night falls"));
    assertThat(zoo.places("unused-definition")).isEmpty();
  }

  @Test
  void scalaStepsAreAGapButScalaHooksAreNot() {
    zoo.file(OWLS, feature("unheard of"));
    String path = "src/test/scala/owls/More.scala";
    assertThat(
            zoo.file(path, "package owls\nimport io.cucumber.java.Before").places("undefined-step"))
        .hasSize(1);
    assertThat(zoo.file(path, "package owls\nimport io.cucumber.java8.En").places("undefined-step"))
        .isEmpty();
  }

  @Test
  void aDefinitionThatIsNotSelectedStillDefinesItsSteps() {
    zoo.file(BATS, feature("a bat flies", "a bat sleeps"))
        .settings(settings -> settings.definitions(List.of("**/owls/*.java")));
    assertThat(zoo.patterns()).containsExactly("night falls", "an owl hoots");
    assertThat(zoo.places("undefined-step")).containsExactly(BATS + ":4");
  }

  @Test
  void aFeatureOutsideAnyModuleIsCheckedOnlyIfMostOfItFits() {
    TestSuite suite =
        new TestSuite()
            .file("java/" + STEPS, glue("zoo", "night falls", "an owl hoots", "a bat flies"))
            .file("fits.feature", feature("night falls", "an owl hoots", "dawn"))
            .file("doubtful.feature", feature("a bat flies", "noon", "dusk"));
    assertThat(suite.places("undefined-step")).containsExactly("fits.feature:5");
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.gaps()).singleElement().asString().startsWith("doubtful.feature");
  }

  @Test
  void featuresThatTheBuildDownloadsMayUseAnyDefinition() {
    zoo.file("sdk/" + STEPS, glue("zoo", "dawn"))
        .file("sdk/" + JAVA + "zoo/Run.java", runner("zoo", "Run", ""));
    assertThat(zoo.places("unused-definition")).isEmpty();
  }

  @Test
  void aTemplateAmongTheMainResourcesIsNotChecked() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", ""))
        .file("src/main/resources/templates/new.feature", feature("a first step"));
    assertThat(zoo.places("undefined-step")).isEmpty();
  }

  @Test
  void onlyARunnerThatCucumberStartsIsSaidToLackSteps() {
    zoo.file(JAVA + "run/Run.java", "package run; @CucumberOptions class Run extends Harness {}");
    assertThat(zoo.analyze().suite().warnings()).isEmpty();
    zoo.file(JAVA + "run/Run.java", runner("run", "Run", ""));
    assertThat(zoo.analyze().suite().warnings()).singleElement().asString().contains("no steps");
  }

  @Test
  void aBrokenPomIsAWarning() {
    assertThat(zoo.file("pom.xml", "<project>").analyze().suite().warnings())
        .anyMatch(warning -> warning.contains("pom.xml"));
  }

  @Test
  void aLookalikeInTheRunnersGlueDoesNotHideTheDefinitionOfAnotherPackage() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "tags = \"not @later\""))
        .file(JAVA + "owls/Steps.java", glue("owls", "{int} birds fly"))
        .file(JAVA + "bats/Steps.java", glue("bats", "no birds fly"))
        .file(BATS, feature())
        .file(OWLS, feature("2 birds fly") + "@later\nScenario: T\nGiven no birds fly");
    assertThat(zoo.places("undefined-step")).isEmpty();
    assertThat(zoo.places("unused-definition")).isEmpty();
  }

  @Test
  void packagesThatNoRunnerLoadsTogetherAreNotAmbiguous() {
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", "tags = \"not @later\""))
        .file(JAVA + "owls/Steps.java", glue("owls", "an owl flies"))
        .file(JAVA + "bats/Steps.java", glue("bats", "^.* flies$"))
        .file(BATS, feature())
        .file(OWLS, feature("an owl flies") + "@later\nScenario: T\nGiven a bat flies");
    assertClean(zoo);
  }

  @ParameterizedTest
  @ValueSource(strings = {"@IncludeTags({\"owls & !bats\", \"x\"})", "@ExcludeTags(\"bats | x\")"})
  void aSuiteFiltersByJUnitsTags(String filter) {
    zoo.file(
        JAVA + "run/Run.java",
        "package run; @Suite @SelectDirectories(\"src\") "
            + filter
            + " @ConfigurationParameter(key = \"cucumber.glue\", value = \"owls\") class Run {}");
    assertClean(zoo);
    assertThat(zoo.file(OWLS, "@owls\n" + feature("a bat flies")).places("undefined-step"))
        .containsExactly(OWLS + ":4");
  }

  @Test
  void glueIsChosenByAFeaturesTextInItsDeclaredEncoding() {
    // Saved as UTF-8 and read as declared, the accent becomes two letters.
    zoo.file(JAVA + "owls/Run.java", runner("owls", "Run", ""))
        .file(JAVA + "bats/Steps.java", glue("bats", "caf\u00c3\u00a9"))
        .file(BATS, "# encoding: ISO-8859-1\n" + feature("night falls", "café"));
    assertClean(zoo);
  }

  private static TestSuite modules() {
    return new TestSuite()
        .file("common/src/main/java/common/Steps.java", glue("common", "night falls"))
        .file("a/" + STEPS, glue("zoo", "an owl hoots"))
        .file("a/" + OWLS, feature("night falls", "an owl hoots"))
        .file("b/" + STEPS, glue("zoo", "night falls", "a bat flies"))
        .file("b/" + BATS, feature("night falls", "a bat flies"));
  }

  private static void assertClean(TestSuite suite) {
    assertThat(suite.analyze().faults()).map(fault -> fault.finding().message()).isEmpty();
    assertThat(suite.gaps()).isEmpty();
  }
}
