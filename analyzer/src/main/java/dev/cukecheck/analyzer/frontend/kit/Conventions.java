package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import io.cucumber.gherkin.GherkinDialect;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** What the Cucumber implementations name and write alike. */
public final class Conventions {
  /** The functions or annotations that define hooks. */
  public static final Map<String, Hook.Type> HOOKS =
      Map.of(
          "BeforeAll", Hook.Type.BEFORE_TEST_RUN,
          "AfterAll", Hook.Type.AFTER_TEST_RUN,
          "Before", Hook.Type.BEFORE_TEST_CASE,
          "After", Hook.Type.AFTER_TEST_CASE,
          "BeforeStep", Hook.Type.BEFORE_TEST_STEP,
          "AfterStep", Hook.Type.AFTER_TEST_STEP);

  /** The functions or annotations that define a step for one keyword. */
  public static final Map<String, Keyword> KEYWORDS =
      Map.of("Given", Keyword.GIVEN, "When", Keyword.WHEN, "Then", Keyword.THEN);

  private Conventions() {}

  /** Visits the step keywords of a dialect with their roles: Given, When, Then, and the others. */
  public static void forEachKeyword(GherkinDialect dialect, BiConsumer<String, Keyword> visitor) {
    dialect.getGivenKeywords().forEach(word -> visitor.accept(word, Keyword.GIVEN));
    dialect.getWhenKeywords().forEach(word -> visitor.accept(word, Keyword.WHEN));
    dialect.getThenKeywords().forEach(word -> visitor.accept(word, Keyword.THEN));
    dialect.getAndKeywords().forEach(word -> visitor.accept(word, Keyword.ANY));
    dialect.getButKeywords().forEach(word -> visitor.accept(word, Keyword.ANY));
  }

  /** A tag expression for what early releases wrote as {@code ~@a,@b}. */
  public static String modernTags(String tags) {
    return tags.replaceAll("\\s*+,\\s*+(?=[~@])", " or ").replace("~@", "not @");
  }

  /** One tag expression that holds where all of these do. */
  public static String allTags(List<String> expressions) {
    return expressions.size() < 2
        ? String.join("", expressions)
        : "(" + String.join(") and (", expressions) + ")";
  }
}
