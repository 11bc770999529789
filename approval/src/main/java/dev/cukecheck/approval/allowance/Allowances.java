package dev.cukecheck.approval.allowance;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;

/** Every named allowance. */
public final class Allowances {
  /** What no implementation can control, in the order in which it is applied. */
  public static final List<Allowance> DEFAULTS =
      List.of(
          new Time(),
          new IdSpelling(),
          new Meta(),
          new SourceReferences(),
          new ErrorTexts(),
          new Paths(),
          new LineEndings(),
          new FeatureOrder(),
          new DefinitionOrder(),
          new HoistedTestCases(),
          new AttemptOrder(),
          new Workers());

  /** What a profile may opt into. Of two that cover a difference, the earlier is suggested. */
  public static final List<Allowance> OPTIONAL =
      List.of(
          new Columns(),
          new DescriptionWhitespace(),
          new EmptyFields(),
          new FeatureDescription(),
          new UnpublishedDefinitions(),
          new MatchArguments(),
          new Snippets(),
          new Suggestions(),
          new DefinitionPatterns(),
          new CaseLifecycle(),
          new StaticAnalysis());

  private Allowances() {}

  /** The optional allowance of that name. */
  public static Allowance optional(String name) {
    if (names(DEFAULTS).contains(name)) {
      throw new CannotCheckException(
          "`" + name + "` is a default allowance, and applies without being named");
    }
    return find(OPTIONAL, name, "optional");
  }

  /** The default allowance of that name. */
  public static Allowance byDefault(String name) {
    return find(DEFAULTS, name, "default");
  }

  public static List<String> names(List<Allowance> allowances) {
    return allowances.stream().map(Allowance::name).toList();
  }

  private static Allowance find(List<Allowance> allowances, String name, String kind) {
    return allowances.stream()
        .filter(allowance -> allowance.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "there is no %s allowance `%s`; there are: %s"
                        .formatted(kind, name, String.join(", ", names(allowances)))));
  }
}
