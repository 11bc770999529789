package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The method of a definition, for a runner that chooses among matches by their parameters.
 *
 * @param method names it, and the class through which it is registered. Its definitions are never
 *     each other's rivals.
 */
public record Signature(String method, List<Parameter> parameters) {

  /** Whether a method can be called with some arguments. */
  public enum Fit {
    NO,
    MAYBE,
    YES;

    public static Fit of(boolean fits) {
      return fits ? YES : NO;
    }

    public Fit and(Fit other) {
      return compareTo(other) < 0 ? this : other;
    }

    public Fit or(Fit other) {
      return compareTo(other) > 0 ? this : other;
    }
  }

  /** What the runner can convert to a parameter's type. */
  public interface Parameter {
    String type();

    Fit takes(String text);

    Fit takesAnyText();

    Fit takesTable();
  }

  /** Whether it takes these captures, followed by the step's doc string and table. */
  public Fit fit(List<String> captures, FeatureStep step) {
    Fit fit = Fit.of(parameters.size() == captures.size() + step.attachedArguments());
    for (int i = 0; fit != Fit.NO && i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      boolean table = step.setting().hasTable() && i == parameters.size() - 1;
      fit =
          fit.and(
              i < captures.size()
                  ? parameter.takes(captures.get(i))
                  : table ? parameter.takesTable() : parameter.takesAnyText());
    }
    return fit;
  }

  /** Whether nothing shows that the parameters would tell two definitions apart. */
  boolean rivals(Signature other, boolean samePattern) {
    return !method.equals(other.method)
        && needsTable() == other.needsTable()
        && (takesTheSameAs(other) || (!samePattern && takesAnyTexts() && other.takesAnyTexts()));
  }

  private boolean needsTable() {
    return !parameters.isEmpty() && parameters.getLast().takesTable() == Fit.YES;
  }

  private boolean takesAnyTexts() {
    return parameters.stream()
        .allMatch(each -> each.takesAnyText().or(each.takesTable()) == Fit.YES);
  }

  private boolean takesTheSameAs(Signature other) {
    return parameters.size() == other.parameters.size()
        && IntStream.range(0, parameters.size())
            .allMatch(i -> overlap(parameters.get(i), other.parameters.get(i)));
  }

  private static boolean overlap(Parameter a, Parameter b) {
    return a.type().equals(b.type()) || a.takesAnyText().or(b.takesAnyText()) == Fit.YES;
  }
}
