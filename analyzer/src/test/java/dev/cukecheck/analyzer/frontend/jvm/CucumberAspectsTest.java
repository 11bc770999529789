package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.annotated;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CucumberAspectsTest {
  private static final String ASPECT = JAVA + "weave/Rewrite.java";
  private static final String MATCHING = "execution(* io.cucumber.core.runner.CachingGlue.*(..))";

  @ParameterizedTest
  @ValueSource(strings = {MATCHING, "execution(* cucumber.runtime.FeatureBuilder.parse(..))"})
  void anAspectOnMatchingOrParsingIsOneGap(String pointcut) {
    TestSuite suite = woven(pointcut);

    assertThat(suite.gaps()).singleElement().asString().startsWith(ASPECT + ":3");
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.places("unused-definition")).isEmpty();
    assertThat(suite.places("handler-arity")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "execution(* cucumber.runner.EventBus.send(..))",
        "@annotation(io.cucumber.java.en.Given)",
        "execution(* zoo.FeatureToggles.*(..))"
      })
  void anAspectOnAnythingElseIsNone(String pointcut) {
    assertThat(woven(pointcut).places("undefined-step")).hasSize(1);
  }

  @Test
  void excludingTheAspectClosesItsGap() {
    TestSuite suite = woven(MATCHING).settings(settings -> settings.exclude(List.of(ASPECT)));

    assertThat(suite.gaps()).isEmpty();
    assertThat(suite.places("handler-arity")).hasSize(1);
    assertThat(suite.places("undefined-step")).hasSize(1);
  }

  private static TestSuite woven(String pointcut) {
    return annotated(
            """
            @Given("an owl") public void owl(String extra) {}
            @Given("a bat") public void bat() {}
            """)
        .steps("an owl", "maybe a bat")
        .file(
            ASPECT,
            """
            package weave; import org.aspectj.lang.annotation.*;
            @Aspect public class Rewrite {
              @Around("%s") public Object around() { return null; }
            }
            """
                .formatted(pointcut));
  }
}
