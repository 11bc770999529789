package dev.cukecheck.plugin.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.plugin.BuildTask;
import dev.cukecheck.plugin.TestClassPath;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestExecutionsTest {
  private static final String GLUE = "cucumber.glue";

  /** Surefire's sources, the weakest first. Each gives its own name as the glue. */
  private static final List<String> SOURCES =
      List.of(
          "<argLine>-Xmx1g\n '-Dcucumber.glue=0'</argLine>",
          "<systemProperties><property><name>cucumber.glue</name><value>1</value></property></systemProperties>",
          "<systemPropertiesFile>test.properties</systemPropertiesFile>",
          "<systemPropertyVariables><cucumber.glue>3</cucumber.glue></systemPropertyVariables>");

  @TempDir Path folder;

  private final Properties commandLine = new Properties();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void eachSourceBeatsThoseBeforeIt(int last) throws Exception {
    Files.writeString(folder.resolve("test.properties"), "cucumber.glue=2");

    assertThat(surefire(String.join("", SOURCES.subList(0, last + 1))).systemProperties())
        .containsEntry(GLUE, String.valueOf(last));
  }

  @Test
  void theCommandLineBeatsThePomUnlessThePomForbidsIt() throws Exception {
    commandLine.setProperty(GLUE, "given");
    String forbidden =
        "<promoteUserPropertiesToSystemProperties>false</promoteUserPropertiesToSystemProperties>";

    assertThat(surefire(SOURCES.get(3)).systemProperties()).containsEntry(GLUE, "given");
    assertThat(surefire(SOURCES.get(3) + forbidden).systemProperties()).containsEntry(GLUE, "3");
  }

  @Test
  void aLateReferenceIsFilledIn() throws Exception {
    assertThat(surefire("<argLine>@{jacoco} @{more}</argLine>").systemProperties())
        .isEqualTo(Map.of(GLUE, "late"));
  }

  @Test
  void readsTheEnvironmentAndThePlatformsParameters() throws Exception {
    BuildTask task =
        surefire(
            """
            <environmentVariables><CUCUMBER_GLUE>pom</CUCUMBER_GLUE></environmentVariables>
            <properties><configurationParameters>
              cucumber.glue = a,b
              cucumber.plugin = pretty
            </configurationParameters></properties>
            """);

    assertThat(task.environment())
        .isEqualTo(Map.of("CUCUMBER_GLUE", "pom", "CUCUMBER_FEATURES", "shell"));
    assertThat(task.parameters()).isEqualTo(Map.of(GLUE, "a,b"));
  }

  @Test
  void aChoiceOfTestsOnlyAddsToTheClassesThatRun() throws Exception {
    commandLine.setProperty("test", "RunCukes");

    assertThat(surefire("<includes><include>**/A*, **/B*</include></includes>").includes())
        .containsExactly("**/A*", "**/B*", "RunCukes");
  }

  @Test
  void addsTheFurtherClassPathElementsThatExist() throws Exception {
    Path extra = Files.createDirectory(folder.resolve("extra"));

    assertThat(
            surefire("<additionalClasspathElements>extra,gone.jar</additionalClasspathElements>")
                .classpath())
        .containsExactly(extra.toString());
  }

  @Test
  void eachBoundExecutionOfFailsafeIsATask() throws Exception {
    List<BuildTask> tasks =
        tasks(
            "failsafe",
            """
            <executions>
              <execution><id>web</id><goals><goal>integration-test</goal></goals></execution>
              <execution><id>api</id><goals><goal>integration-test</goal></goals></execution>
              <execution><id>judge</id><goals><goal>verify</goal></goals></execution>
              <execution><id>off</id><phase>none</phase><goals><goal>integration-test</goal></goals></execution>
            </executions>
            """);

    assertThat(tasks).map(BuildTask::name).containsExactly("web", "api");
    assertThat(tasks.get(0).includes()).contains("*IT").doesNotContain("*Test");
  }

  private BuildTask surefire(String configuration) throws Exception {
    return tasks("surefire", "<configuration>" + configuration + "</configuration>").get(0);
  }

  private List<BuildTask> tasks(String tool, String content) throws Exception {
    String pom =
        """
        <project>
          <properties><more>-Dcucumber.glue=late</more></properties>
          <build><plugins><plugin><artifactId>maven-%s-plugin</artifactId>%s</plugin></plugins></build>
        </project>
        """
            .formatted(tool, content);
    var module = new MavenProject(new MavenXpp3Reader().read(new StringReader(pom)));
    module.setFile(folder.resolve("pom.xml").toFile());
    Map<String, String> shell = Map.of("CUCUMBER_GLUE", "shell", "CUCUMBER_FEATURES", "shell");
    return new TestExecutions(module, commandLine, shell).tasks(new TestClassPath());
  }
}
