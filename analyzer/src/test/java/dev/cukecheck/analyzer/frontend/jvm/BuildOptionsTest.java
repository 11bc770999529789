package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.RESOURCES;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.buildTask;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.feature;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.pom;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.runner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.config.BuildTask;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which glue a run gets, shown by the step that stays undefined. */
class BuildOptionsTest {
  private static final String NIGHT = RESOURCES + "night/night.feature";
  private static final String NO_OWLS = NIGHT + ":4";
  private static final String NO_BATS = NIGHT + ":5";
  private static final String RUN = JAVA + "run/RunTest.java";
  private static final Map<String, String> BATS = Map.of("cucumber.glue", "bats");
  private static final String BATS_PROPERTY =
      "<systemPropertyVariables><cucumber.glue>bats</cucumber.glue></systemPropertyVariables>";

  private final TestSuite zoo =
      new TestSuite()
          .file(JAVA + "owls/Steps.java", glue("owls", "night falls", "an owl hoots"))
          .file(JAVA + "bats/Steps.java", glue("bats", "night falls", "a bat flies"))
          .file(NIGHT, feature("night falls", "an owl hoots", "a bat flies"))
          .file(RUN, classic("glue = \"owls\""));

  @ParameterizedTest
  @ValueSource(
      strings = {
        BATS_PROPERTY,
        "<excludes><exclude>%regex[.*(Slow|{Big).*]</exclude><exclude/></excludes>" + BATS_PROPERTY,
        "<systemProperties><property><name>cucumber.glue</name><value>${g}</value></property></systemProperties>",
        "<argLine>-Xmx1g -Dcucumber.glue=\"bats\"</argLine>",
        "<environmentVariables><CUCUMBER_GLUE>bats</CUCUMBER_GLUE></environmentVariables>",
        "<environmentVariables><CUCUMBER_GLUE>owls</CUCUMBER_GLUE></environmentVariables>"
            + BATS_PROPERTY,
        "<argLine>-Dcucumber.options='--plugin pretty --glue bats'</argLine>"
      })
  void surefireReplacesTheAnnotationsGlue(String configuration) {
    zoo.file("pom.xml", project("<properties><g>bats</g></properties>" + surefire(configuration)));
    assertUndefined(NO_OWLS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<includes><include>**/Other*.java</include></includes>" + BATS_PROPERTY,
        "<excludes><exclude>**/run/*.java</exclude></excludes>" + BATS_PROPERTY,
        "<systemPropertyVariables><cucumber.glue>${given}</cucumber.glue></systemPropertyVariables>",
        "<properties><configurationParameters>cucumber.glue=bats</configurationParameters></properties>"
      })
  void optionsThatDoNotReachTheRunnerChangeNothing(String configuration) {
    zoo.file("pom.xml", project(surefire(configuration)));
    assertUndefined(NO_BATS);
  }

  @Test
  void theUsersPropertyBeatsTheAnnotationAndTheBuild() {
    give("cucumber.glue", "bats");
    assertUndefined(NO_OWLS);
    zoo.file("pom.xml", project(surefire(BATS_PROPERTY)));
    give("cucumber.glue", "owls");
    assertUndefined(NO_BATS);
  }

  @Test
  void theUsersPropertyBeatsThePlatformsFileButNotItsParameters() {
    give("cucumber.glue", "bats");
    zoo.file(RUN, suite("")).file(RESOURCES + "junit-platform.properties", "cucumber.glue=owls");
    assertUndefined(NO_OWLS);
    zoo.file(RUN, suite("@ConfigurationParameter(key = \"cucumber.glue\", value = \"owls\")"));
    assertUndefined(NO_BATS);
  }

  @Test
  void givenGlueHoldsWithoutARunnerClass() {
    zoo.file(RUN, "").file(RESOURCES + "junit-platform.properties", "cucumber.glue=owls");
    assertUndefined(NO_BATS);
    report(task(List.of(), BATS));
    assertUndefined(NO_OWLS);
    give("cucumber.glue", "owls");
    assertUndefined(NO_BATS);
  }

  @Test
  void aReportedTaskReplacesWhatTheBuildFileSeemsToSay() {
    zoo.file("build.gradle", "test { systemProperty 'cucumber.glue', glueFor(project) }");
    assertThat(zoo.gaps()).isNotEmpty();
    report(task(List.of("test"), BATS), task(List.of("other"), Map.of("cucumber.glue", "owls")));
    assertUndefined(NO_OWLS);
    assertThat(zoo.gaps()).isEmpty();
  }

  @Test
  void anInactiveProfileAddsOnlyItsOwnChangesToTheReportedOptions() {
    report(task(List.of(), BATS));
    zoo.file("pom.xml", project(profiles(profile("release", ""))));
    assertUndefined(NO_OWLS);
    String owls = surefire(BATS_PROPERTY.replace("bats", "owls"));
    zoo.file("pom.xml", project(profiles(profile("day", owls))));
    assertThat(zoo.analyze().suite().scopes())
        .map(Scope::name)
        .containsExactlyInAnyOrder("RunTest", "RunTest in day");
  }

  @Test
  void theRunningBuildAddsModulesThatItsFilesDoNotShow() {
    TestSuite suite = modules(needs("a", ""));
    assertThat(suite.places("undefined-step")).containsExactly("app/" + NIGHT + ":4");
    BuildTask task = buildTask("app", List.of(), List.of(), List.of("a", "c"), Map.of());
    suite.settings(settings -> settings.buildTasks(List.of(task)));
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void gradlesCopiesOfTheFeaturesAreNotRead() {
    zoo.file("build/resources/test/night/night.feature", feature("night falls"));
    assertThat(zoo.analyze().suite().features()).hasSize(2);
    zoo.file("build/tmp/compileJava/data.bin", "");
    assertThat(zoo.analyze().suite().features()).hasSize(1);
  }

  @Test
  void failsafeRunsOnlyIntegrationTests() {
    zoo.file("pom.xml", project(surefire(BATS_PROPERTY).replace("surefire", "failsafe")));
    assertUndefined(NO_BATS);
    zoo.file(RUN, classic("glue = \"owls\"").replace("RunTest", "RunIT"));
    assertUndefined(NO_OWLS);
  }

  @Test
  void aProfileIsARunOfItsOwn() {
    zoo.file("pom.xml", project(profiles(profile("p", surefire(BATS_PROPERTY)))));
    assertUndefined();
    assertThat(zoo.analyze().suite().scopes())
        .map(Scope::name)
        .containsExactly("RunTest", "RunTest in p");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<excludedGroups>slow, wip</excludedGroups>",
        "<groups>night &amp; !wip</groups>",
        "<groups>${given}</groups><excludedGroups>wip</excludedGroups>"
      })
  void surefiresGroupsSelectTheScenariosOfASuite(String configuration) {
    withUnfinishedScenario().file("pom.xml", project(surefire(configuration)));
    assertUndefined(NO_OWLS);
    report(task(List.of(), Map.of()));
    assertUndefined(NO_OWLS);
    zoo.file(RUN, classic("glue = \"bats\""));
    assertUndefined(NO_OWLS, NIGHT + ":7");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test { useJUnitPlatform { excludeTags 'slow', 'wip' } }",
        "allprojects { test { useJUnitPlatform { excludeTags 'wip' } } }\ntest { useJUnitPlatform() }",
        "test {\nif (ci) { maxParallelForks = 2 }\nuseJUnitPlatform { excludeTags 'wip' } }",
        "tasks.withType<Test> { useJUnitPlatform { excludeTags(\"wip\") } }\ntest { useJUnitPlatform() }"
      })
  void gradlesTagsSelectTheScenariosOfASuite(String script) {
    withUnfinishedScenario().file("build.gradle", script);
    assertUndefined(NO_OWLS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test { useJUnitPlatform { excludeTags 'wip' } }\ntask all(type: Test) { useJUnitPlatform() }",
        "test { useJUnitPlatform { includeTags 'smoke',\n 'night' } }",
        "tasks.withType(Test) { useJUnitPlatform { includeTags 'night' } }\ntest { useJUnitPlatform { includeTags 'smoke' } }",
        "test { useJUnitPlatform { excludeTags 'wip' } }\ndef main = 'io.cucumber.core.cli.Main'",
        "test { useJUnitPlatform { includeTags 'night' } }\ntest { useJUnitPlatform { includeTags 'smoke' } }",
        "tasks.withType(Test) { useJUnitPlatform { if (quick) {\nexcludeTags 'wip' } } }\ntest { useJUnitPlatform() }",
        "tasks.withType(Test) { useJUnitPlatform { excludeTags 'wip' } }\ntask all(type: Test) { useJUnitPlatform { excludeTags = [] } }",
        "tasks.withType(Test) { useJUnitPlatform() }\ntest { useJUnitPlatform { excludeTags 'wip' } }\ntask all(type: Test) { maxHeapSize = '1g' }",
        "test { useJUnitPlatform { if (quick)\nexcludeTags 'wip' } }",
        "test { useJUnitPlatform { if (quick &&\nlocal) {\nexcludeTags 'wip' } } }",
        "test { useJUnitPlatform { if (quick)\n{\nexcludeTags 'wip' } } }",
        "test { useJUnitPlatform { if (names.any { it == 'quick' }) {\nexcludeTags 'wip' } } }",
        "test { useJUnitPlatform { if (full) { return }\nexcludeTags 'wip' } }",
        "test { useJUnitPlatform { if (full) { println() } else { excludeTags 'wip' } } }",
        "test { useJUnitPlatform { full ? null : excludeTags('wip') } }",
        "test { useJUnitPlatform { if (quick) excludeTags 'wip' } }",
        "test { useJUnitPlatform { excludeTags property('wip') } }",
        "test { useJUnitPlatform {\n// excludeTags 'wip'\n} }"
      })
  void aScenarioThatSomeGradleTaskMayRunIsChecked(String script) {
    withUnfinishedScenario().file("build.gradle", script);
    assertUndefined(NO_OWLS, NIGHT + ":7");
  }

  @Test
  void aProfileThatOverridesTheConfigurationDropsItsGroups() {
    String all =
        surefire("").replace("<configuration>", "<configuration combine.self=\"override\">");
    withUnfinishedScenario()
        .file(
            "pom.xml",
            project(
                surefire("<excludedGroups>wip</excludedGroups>") + profiles(profile("all", all))));
    assertUndefined(NO_OWLS, NIGHT + ":7");
  }

  private TestSuite withUnfinishedScenario() {
    return zoo.file(
            RUN, suite("@ConfigurationParameter(key = \"cucumber.glue\", value = \"bats\")"))
        .file(
            NIGHT,
            "@night\nFeature: F\nScenario: O\nGiven an owl hoots\n@wip\nScenario: W\nGiven a wolf howls");
  }

  @Test
  void aProfileKeepsItsTagsAndItsGlueTogether() {
    String options =
        surefire("<argLine>-Dcucumber.glue=${kind} -Dcucumber.filter.tags=@${kind}</argLine>");
    zoo.file(RUN, classic(""))
        .file(
            NIGHT,
            "Feature: F\n@owls\nScenario: O\nGiven an owl hoots\n@bats\nScenario: B\nGiven a bat flies")
        .file(
            "pom.xml",
            project(
                options
                    + profiles(
                        profile("o", "<properties><kind>owls</kind></properties>")
                            + profile("b", "<properties><kind>bats</kind></properties>"))));
    assertUndefined();
    assertThat(zoo.gaps()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test { systemProperty 'cucumber.glue', 'bats' }",
        "tasks.withType<Test> {\n systemProperties[\"cucumber.glue\"] = \"bats\"\n}",
        "tasks.named('test') { jvmArgs '-Dcucumber.glue=bats' }",
        "allprojects { test { environment 'CUCUMBER_GLUE', 'bats' } }",
        "tasks { test { systemProperty(\"cucumber.glue\", System.getProperty(\"g\", \"bats\")) } }"
      })
  void gradleReplacesTheAnnotationsGlue(String script) {
    zoo.file("build.gradle", script);
    assertUndefined(NO_OWLS);
  }

  @Test
  void glueThatGradleForwardsIsAbsentAndGlueThatItComputesIsAGap() {
    zoo.file("build.gradle", "test { systemProperty 'cucumber.glue', findProperty('glue') }");
    assertUndefined(NO_BATS);
    zoo.file("build.gradle", "test { systemProperty 'cucumber.glue', packages.join(',') }");
    assertUndefined();
    assertThat(zoo.gaps()).singleElement().asString().contains("computed");
  }

  @Test
  void aSuitesParameterBeatsTheBuildWhichBeatsThePropertiesFile() {
    zoo.file("pom.xml", project(surefire(BATS_PROPERTY)))
        .file(RESOURCES + "junit-platform.properties", "cucumber.glue=owls")
        .file(RUN, suite(""));
    assertUndefined(NO_OWLS);
    zoo.file(RUN, suite("@ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = \"owls\")"));
    assertUndefined(NO_BATS);
  }

  @Test
  void aTestOfTestNgBeatsItsSuiteAndTheAnnotation() {
    zoo.file("build.gradle", "test { useTestNG { suites 'testng.xml' } }")
        .file(
            "testng.xml",
            """
            <!DOCTYPE suite SYSTEM "testng-1.0.dtd">
            <suite><parameter name="cucumber.glue" value="owls"/>
            <test name="t"><parameter name="cucumber.glue" value="bats"/>
            <packages><package name="run.*"/></packages></test></suite>
            """);
    assertUndefined(NO_OWLS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "cucumber.glue.classes=bats.Steps",
        "cucumber.glue.included-class-name-pattern=b.*",
        "cucumber.glue.excluded-class-name-pattern=owls.Steps"
      })
  void glueIsChosenByClass(String property) {
    zoo.file(RUN, suite("")).file(RESOURCES + "junit-platform.properties", property);
    assertUndefined(NO_OWLS);
  }

  @Test
  void anAnnotationChoosesGlueByClass() {
    zoo.file(RUN, classic("glueGlasses = {bats.Steps.class}"));
    assertUndefined(NO_OWLS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[versions]\nc = '7.2.0'\n[libraries]\nc-j = { module = 'io.cucumber:cucumber-java', version.ref = 'c' }",
        "[libraries]\nc_j = \"io.cucumber:cucumber-java:7.2.0\" # pinned",
        "[libraries]\nc-j = { group = 'io.cucumber', name = 'cucumber-java', version = { strictly = '7.2.0' } }"
      })
  void aCatalogGivesTheVersion(String catalog) {
    zoo.file("build.gradle", "dependencies { testImplementation libs.c.j }")
        .file(
            JAVA + "owls/Steps.java",
            glue("owls", "night falls", "an owl hoots").replace("public void step1", "void step1"));
    assertUndefined(NO_BATS);
    zoo.file("gradle/libs.versions.toml", catalog);
    assertUndefined(NO_OWLS, NO_BATS);
  }

  @Test
  void profilesThatRepeatStepsAreApartAndOthersAreTogether() {
    String profiles =
        profiles(
            profile("a", needs("a", ""))
                + profile("b", needs("b", ""))
                + profile("c", needs("c", "")));
    TestSuite suite = modules(profiles);
    assertThat(suite.analyze().faults()).isEmpty();
    assertThat(modules(needs("a", "") + needs("b", "")).places("ambiguous-step")).hasSize(1);
  }

  @Test
  void excludedAndTestOnlyDependenciesAreNotPassedOn() {
    String without = "<exclusions><exclusion><artifactId>b</artifactId></exclusion></exclusions>";
    assertThat(ambiguousThroughC("", "")).hasSize(1);
    assertThat(ambiguousThroughC(without, "")).isEmpty();
    assertThat(ambiguousThroughC("", "<scope>test</scope>")).isEmpty();
  }

  @Test
  void bazelTargetsThatRepeatStepsAreAGap() {
    zoo.file(RUN, classic("glue = {\"owls\", \"bats\"}"));
    assertThat(zoo.places("ambiguous-step")).hasSize(1);
    zoo.file(JAVA + "owls/BUILD", "java_library(srcs = glob([\"*.java\"]))")
        .file(JAVA + "bats/BUILD", "java_library(srcs = [\"Steps.java\"])");
    assertUndefined();
    assertThat(zoo.gaps()).singleElement().asString().contains("several targets");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "io.cucumber.core.cli.Main.run(\"--glue\", kind);",
        "io.cucumber.core.runtime.Runtime.builder().with(options.addGlue(uri));"
      })
  void aRunnerInCodeWithComputedGlueIsAGap(String call) {
    zoo.file(RUN, "package run; class RunTest { void run() { " + call + " } }");
    assertUndefined();
    assertThat(zoo.file(NIGHT, feature("night falls")).places("unused-definition")).isEmpty();
    assertThat(zoo.gaps()).hasSize(2).allMatch(gap -> gap.contains("computed"));
  }

  @Test
  void codeThatSetsTheGlueForItsOwnRunnerKeepsPackagesApart() {
    zoo.file(RUN, "package run; class RunTest {}");
    assertThat(zoo.places("ambiguous-step")).hasSize(1);

    zoo.file(
        RUN,
        "package run; class RunTest { void run() { System.setProperty(\"cucumber.glue\", kind); } }");
    assertThat(zoo.places("ambiguous-step")).isEmpty();
    assertThat(zoo.gaps()).singleElement().asString().contains("computed");
  }

  @Test
  void wrongGlueFailsUnlessAJarOrAScriptCouldSupplyIt() {
    zoo.file(RUN, classic("glue = \"owlz\"")).file("pom.xml", pom("zoo", "org.testng:testng:7"));
    assertUndefined(NIGHT + ":3", NO_OWLS, NO_BATS);
    zoo.file("pom.xml", pom("zoo", "com.acme:harness:1"));
    assertUndefined();
    zoo.file("pom.xml", pom("zoo"))
        .file(".github/workflows/ci.yml", "run: mvn test -Dcucumber.glue=owls");
    assertThat(zoo.places("undefined-step")).doesNotContain(NIGHT + ":3");
  }

  @Test
  void aStaleGluePackageOfOnesOwnIsNoGap() {
    zoo.file(JAVA + "com/zoo/Steps.java", glue("com.zoo", "dawn"))
        .file(RUN, classic("glue = {\"owls\", \"com.zoo.gone\"}"))
        .file("pom.xml", pom("zoo", "org.other:zip:1"));
    assertUndefined(NO_BATS);
    assertThat(zoo.file("pom.xml", pom("zoo", "com.zoo.tools:zip:1")).gaps()).hasSize(1);
  }

  @Test
  void aJarsPackageIsOneGapThoughALocalPackageEndsLikeIt() {
    zoo.file(JAVA + "com/steps/Steps.java", glue("com.steps", "dawn"))
        .file(RUN, classic("glue = {\"owls\", \"steps\"}"))
        .file(JAVA + "two/RunTest.java", classic("glue = {\"bats\", \"steps\"}"))
        .file(NIGHT, feature("noon"));
    assertUndefined();
    assertThat(zoo.gaps()).hasSize(1);
  }

  @Test
  void aBackendOfOnesOwnIsAGap() {
    zoo.file(
        RESOURCES + "META-INF/services/io.cucumber.core.backend.BackendProviderService", "a.B");
    assertUndefined();
    assertThat(zoo.gaps()).singleElement().asString().contains("backend");
  }

  @Test
  void theWrongGlueOfACommandLineFails() {
    zoo.file(RUN, "")
        .file("pom.xml", project("<argument>--glue</argument><argument>owlz</argument>"));
    assertUndefined(NIGHT + ":3", NO_OWLS, NO_BATS);
  }

  @Test
  void anIgnoredRunnerRunsNothing() {
    zoo.file(RUN, classic("glue = \"owls\"").replace("@RunWith", "@Ignore @RunWith"));
    assertUndefined();
  }

  @Test
  void generatedFeaturesAreReadOnceTheyExist() {
    zoo.file(RUN, runner("run", "RunTest", "glue = \"owls\", features = \"target/made\""))
        .file(NIGHT, feature("night falls"));
    assertThat(zoo.gaps()).singleElement().asString().contains("does not exist yet");
    zoo.file("target/made/a.feature", feature("dawn"));
    assertUndefined("target/made/a.feature:3");
  }

  private void assertUndefined(String... places) {
    assertThat(zoo.places("undefined-step")).containsExactly(places);
    assertThat(zoo.places("ambiguous-step")).isEmpty();
  }

  private static List<String> ambiguousThroughC(String onC, String onB) {
    return modules(needs("a", "") + needs("c", onC))
        .file("c/pom.xml", project("<artifactId>c</artifactId>" + needs("b", onB)))
        .places("ambiguous-step");
  }

  /** Modules a and b define one step, and c another. */
  private static TestSuite modules(String build) {
    var suite =
        new TestSuite()
            .file("app/pom.xml", project(build))
            .file("app/" + RUN, classic("glue = \"zoo\""))
            .file("app/" + NIGHT, feature("night falls", "dawn"));
    for (String name : List.of("a", "b", "c")) {
      suite
          .file(name + "/pom.xml", pom(name))
          .file(
              "%s/src/main/java/zoo/%s/Steps.java".formatted(name, name),
              glue("zoo." + name, name.equals("c") ? "dawn" : "night falls"));
    }
    return suite;
  }

  private void give(String key, String value) {
    zoo.settings(settings -> settings.systemProperties(Map.of(key, value)));
  }

  private void report(BuildTask... tasks) {
    zoo.settings(settings -> settings.buildTasks(List.of(tasks)));
  }

  private static BuildTask task(List<String> sourceSets, Map<String, String> properties) {
    return buildTask("", sourceSets, List.of(), List.of(), properties);
  }

  private static String classic(String options) {
    return runner(
        "run",
        "RunTest",
        "features = \"classpath:night\"" + (options.isEmpty() ? "" : ", " + options));
  }

  private static String suite(String more) {
    return "package run; @Suite @IncludeEngines(\"cucumber\") @SelectPackages(\"night\") %s class RunTest {}"
        .formatted(more);
  }

  private static String project(String content) {
    return "<project>" + content + "</project>";
  }

  private static String profiles(String content) {
    return "<profiles>" + content + "</profiles>";
  }

  private static String profile(String id, String content) {
    return "<profile><id>%s</id>%s</profile>".formatted(id, content);
  }

  private static String needs(String artifact, String more) {
    return "<dependencies><dependency><artifactId>%s</artifactId>%s</dependency></dependencies>"
        .formatted(artifact, more);
  }

  private static String surefire(String configuration) {
    return "<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration>%s</configuration></plugin></plugins></build>"
        .formatted(configuration);
  }
}
