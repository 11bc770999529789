package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.diagnostics.Severity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtendedStepClassTest {
  private static final String RULE = "extended-step-class";
  private static final String JAVA = "src/test/java/";

  private final TestSuite suite =
      new TestSuite()
          .file(
              JAVA + "zoo/Base.java",
              """
              package zoo; import io.cucumber.java.en.Given;
              public class Base { @Given("an owl") public void owl() {} }
              """)
          .steps("an owl");

  @Test
  void aSubclassIsReportedThoughItNeverNamesCucumber() {
    suite
        .file(JAVA + "zoo/Middle.java", "package zoo; public abstract class Middle extends Base {}")
        .file(JAVA + "zoo/Leaf.java", "package zoo;\npublic class Leaf extends zoo.Middle {}");
    assertThat(suite.places(RULE)).containsExactly(JAVA + "zoo/Leaf.java:2");
    assertThat(suite.analyze().faults().getFirst().finding().severity()).isEqualTo(Severity.ERROR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "public class Leaf extends Base { @Override public void owl() {} }",
        "public class Leaf { class Inner extends Base {} }",
        "public class Leaf<T extends Base> {}"
      })
  void whatInheritsNoStepOrIsNeverConstructedIsNot(String source) {
    assertThat(suite.file(JAVA + "zoo/Leaf.java", "package zoo; " + source).places(RULE)).isEmpty();
  }

  @Test
  void aSubclassOutsideTheGlueIsNotLoaded() {
    suite
        .file(JAVA + "unit/Leaf.java", "package unit; public class Leaf extends zoo.Base {}")
        .file(
            JAVA + "zoo/RunTest.java",
            """
            package zoo; import io.cucumber.junit.*;
            @RunWith(Cucumber.class) @CucumberOptions(features = "features") public class RunTest {}
            """);
    assertThat(suite.places(RULE)).isEmpty();
  }

  @Test
  void oneThatOnlyAGuessLoadsIsAWarning() {
    suite.file(JAVA + "unit/Leaf.java", "package unit; public class Leaf extends zoo.Base {}");
    assertThat(suite.analyze().faults())
        .map(fault -> fault.finding().severity())
        .containsExactly(Severity.WARNING);
  }
}
