package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.pom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleaseTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      8.1.0; ^an owl;        /^an owl/
      8.1.0; an owl$;        /an owl$/
      8.1.0; /an (owl)/;     /an (owl)/
      8.1.0; an owl(s) (.*); an owl(s) (.*)
      5.7.0; a (.*);         a (.*)
      5.7.0; open /cage a/b; open /cage a/b
      7.0.0; open /cage;     open /cage
      4.8.1; a (x+);         /a (x+)/
      4.2.0; a (x+);         a (x+)
      4.2.0; a (.*);         /a (.*)/
      3.0.2; a (1|2);        /a (1|2)/
      3.0.2; owl(s);         owl(s)
      2.4.0; owl(s);         /owl(s)/
      ''   ; an (owl|bat);   /an (owl|bat)/
      ''   ; {int} owl(s);   {int} owl(s)
      """)
  void eachVersionChoosesBetweenRegexAndExpression(String version, String written, String read) {
    assertThat(suite(version, written).patterns()).containsExactly(read);
  }

  @ParameterizedTest
  @CsvSource({"1.2.5, 0", "2.4.0, 0", "3.0.2, 1", "8.1.0, 1"})
  void onlyOldVersionsMatchTheStartOfAStep(String version, int undefined) {
    assertThat(suite(version, "^an owl").steps("an owl hoots").places("undefined-step"))
        .hasSize(undefined);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      pom.xml; <project><properties><v>2.4.0</v></properties><dependencies><dependency><groupId>io.cucumber</groupId><artifactId>cucumber-java</artifactId><version>${v}</version></dependency></dependencies></project>
      build.gradle; ext.v = '2.4.0' NEWLINE testCompile "io.cucumber:cucumber-java:$v"
      build.gradle; testCompile group: 'info.cukes', name: 'cucumber-java', version: '1.2.5'
      build.gradle.kts; // "io.cucumber:cucumber-java:4.8.1" NEWLINE api("io.cucumber:cucumber-java:2.0.0")
      """)
  void findsTheVersionInTheBuild(String path, String build) {
    TestSuite suite =
        new TestSuite().file(STEPS, legacy("owl")).file(path, build.replace("NEWLINE", "\n"));
    assertThat(suite.patterns()).containsExactly("/owl/");
  }

  @ParameterizedTest
  @CsvSource({"6.11.0, 0", "7.20.1, 0", "7.21.0, 1", "8.1.0, 1"})
  void oldGherkinTrimsControlCharacters(String version, int undefined) {
    assertThat(suite(version, "an owl").steps("an owl\u0001").places("undefined-step"))
        .hasSize(undefined);
  }

  @ParameterizedTest
  @CsvSource({"6.11.0, 0", "7.0.0, 1"})
  void optionalTextWasARegexBeforeVersion7(String version, int undefined) {
    assertThat(suite(version, "owl ([0-9]+) hoots").steps("owl 12 hoots").places("undefined-step"))
        .hasSize(undefined);
  }

  @Test
  void serenityBringsAVersionOfItsOwn() {
    TestSuite suite =
        new TestSuite().file("pom.xml", pom("zoo", "net.serenity-bdd:serenity-cucumber:1.9.5"));
    assertThat(suite.file(STEPS, legacy("owl")).patterns()).containsExactly("/owl/");
    assertThat(suite.file(STEPS, glue("zoo", "owl")).patterns()).containsExactly("owl");
  }

  @Test
  void anOldImportInACommentMeansNothing() {
    String source = "// import cucumber.api.java.en.Given;\n" + glue("zoo", "owl | bat");
    assertThat(new TestSuite().file(STEPS, source).patterns()).containsExactly("owl | bat");
  }

  private static TestSuite suite(String version, String pattern) {
    return new TestSuite()
        .file("pom.xml", pom("zoo", "io.cucumber:cucumber-java:" + version))
        .file(STEPS, version.compareTo("5") < 0 ? legacy(pattern) : glue("zoo", pattern));
  }

  private static String legacy(String pattern) {
    return glue("zoo", pattern).replace("io.cucumber.java", "cucumber.api.java");
  }
}
