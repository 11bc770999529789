package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlersTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      (int n) { int m = n; pen.add(m); }     | (final int a) { /* c */ int b = a; this.pen.add(b); }
      () { open(GATE); }                     | () { open("north"); }
      () { open(Steps.GATE); }               | () { this.open("north"); }
      () { if (x) { go(); } }                | () { if (x) go(); }
      () { for (var a : all) { a.go(); } }   | () { for (var b : all) { b.go(); } }
      () { all.forEach(a -> a.go(1_000)); }  | () { all.forEach(b -> b.go(1000)); }
      () { assertEquals(1, pen.size()); }    | () { Assert.assertEquals(1, pen.size()); }
      """)
  void equalBehaviourIsEqualCode(String left, String right) {
    List<Code.Lambda> code = lower(left, right);
    assertThat(code.getFirst()).isEqualTo(code.getLast());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      (int n) { pen.add(n); }                | (String n) { pen.add(n); }
      (int a, int b) { pen.add(a, b); }      | (int a, int b) { pen.add(b, a); }
      () { n += 1; }                         | () { n -= 1; }
      () { use(n++); }                       | () { use(++n); }
      () { use(new Owl()); }                 | () { use(new Bat()); }
      () { all.forEach(Owl::feed); }         | () { all.forEach(Owl::wash); }
      (int pen) { use(pen); }                | (int pen) { use(this.pen); }
      () { assertTrue(pen.isEmpty()); }      | () { assertFalse(pen.isEmpty()); }
      """)
  void differentBehaviourIsDifferentCode(String left, String right) {
    List<Code.Lambda> code = lower(left, right);
    assertThat(code.getFirst()).isNotEqualTo(code.getLast());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "assertEquals(\"why\", 1, n)",
        "org.junit.jupiter.api.Assertions.assertEquals(1, n, \"why\")",
        "org.testng.Assert.assertEquals(n, 1)",
        "org.assertj.core.api.Assertions.assertThat(n).isPositive().isEqualTo(1)",
        "org.hamcrest.MatcherAssert.assertThat(\"why\", n, is(1))"
      })
  void trustedAssertionsKnowTheirSubject(String check) {
    assertThat(lower("(int n) { " + check + "; }", "() {}").getFirst().body())
        .singleElement()
        .isInstanceOfSatisfying(
            Code.Assertion.class,
            found -> assertThat(found.subject()).isEqualTo(new Code.Local(0)));
  }

  @Test
  void severalAnnotationsOnOneMethodAreNoCopyOfIt() {
    String method =
        "@Given(\"the gate opens\") @When(\"the gates open\") public void a() { open(); ring(); }\n";
    assertThat(JavaSuite.annotated(method).analyze().faults()).isEmpty();
    assertThat(
            JavaSuite.annotated(
                    method + "@Given(\"visitors enter\") public void b() { open(); ring(); }")
                .places("duplicate-handler"))
        .isNotEmpty();
  }

  @Test
  void anyOtherAssertIsACall() {
    assertThat(lower("() { Checks.assertEquals(1, n); }", "() {}").getFirst().body())
        .singleElement()
        .isInstanceOf(Code.Call.class);
  }

  @Test
  void fieldsOfDifferentClassesAreDifferentThings() {
    String source =
        "import io.cucumber.java.en.*; public class %s { Pen pen; @Given(\"%<s\") public void a() { pen.open(); } }";
    List<Code.Lambda> code =
        codeOf(
            new TestSuite()
                .file("A.java", source.formatted("A"))
                .file("B.java", source.formatted("B")));
    assertThat(code.getFirst()).isNotEqualTo(code.getLast());
  }

  private static List<Code.Lambda> lower(String left, String right) {
    return codeOf(
        new TestSuite()
            .file(
                STEPS,
                """
        import static org.junit.Assert.*;
        import io.cucumber.java.en.Given;
        import org.junit.Assert;
        public class Steps {
          static final String GATE = "north";
          Pen pen;
          @Given("left") public void left%s
          @Given("right") public void right%s
        }
        """
                    .formatted(left, right)));
  }

  private static List<Code.Lambda> codeOf(TestSuite suite) {
    return suite.analyze().suite().definitions().stream()
        .map(definition -> definition.handler().orElseThrow().code())
        .toList();
  }
}
