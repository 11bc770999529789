package dev.cukecheck.diagnostics.render;

import static dev.cukecheck.diagnostics.render.Escape.markup;

import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import java.util.List;

/** The JUnit XML that CI servers read. It holds no times, so equal runs give equal files. */
public final class JUnitXml {
  private JUnitXml() {}

  /** How a case ended. */
  public enum Outcome {
    PASSED,
    FAILED,
    ERRORED,
    SKIPPED
  }

  /**
   * One test case.
   *
   * @param message why it did not pass, on one line
   * @param details the body of a failure or error, else the case's output; may be empty
   */
  public record Case(String name, Outcome outcome, String message, String details) {
    public static Case passed(String name) {
      return new Case(name, Outcome.PASSED, "", "");
    }

    /** An error fails; a warning passes, with its text as output. */
    public static Case of(Finding finding, SourceLines sources) {
      return new Case(
          finding.rule() + " at " + finding.primary().span().place(),
          finding.severity() == Severity.ERROR ? Outcome.FAILED : Outcome.PASSED,
          finding.message(),
          new TextFrames(sources, false).render(finding));
    }

    public Case withOutcome(Outcome outcome) {
      return new Case(name, outcome, message, details);
    }
  }

  /** Cases under one name, which also serves as their class name. */
  public record Suite(String name, List<Case> cases) {}

  public static String render(String name, List<Suite> suites) {
    var xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    List<Case> all = suites.stream().flatMap(suite -> suite.cases().stream()).toList();
    xml.append("<testsuites ").append(attributes(name, all)).append(">\n");
    for (Suite suite : suites) {
      xml.append("  <testsuite ").append(attributes(suite.name(), suite.cases())).append(">\n");
      for (Case test : suite.cases()) {
        xml.append("    <testcase classname=\"")
            .append(markup(suite.name()))
            .append("\" name=\"")
            .append(markup(test.name()))
            .append("\">")
            .append(body(test))
            .append("</testcase>\n");
      }
      xml.append("  </testsuite>\n");
    }
    return xml.append("</testsuites>\n").toString();
  }

  private static String attributes(String name, List<Case> cases) {
    return "name=\"%s\" tests=\"%s\" failures=\"%s\" errors=\"%s\" skipped=\"%s\""
        .formatted(
            markup(name),
            cases.size(),
            count(cases, Outcome.FAILED),
            count(cases, Outcome.ERRORED),
            count(cases, Outcome.SKIPPED));
  }

  private static long count(List<Case> cases, Outcome outcome) {
    return cases.stream().filter(test -> test.outcome() == outcome).count();
  }

  private static String body(Case test) {
    String message = " message=\"" + markup(test.message()) + "\"";
    String details = markup(test.details());
    String output = details.isEmpty() ? "" : "<system-out>" + details + "</system-out>";
    return switch (test.outcome()) {
      case PASSED -> output;
      case SKIPPED -> "<skipped" + message + "/>" + output;
      case FAILED -> "<failure" + message + ">" + details + "</failure>";
      case ERRORED -> "<error" + message + ">" + details + "</error>";
    };
  }
}
