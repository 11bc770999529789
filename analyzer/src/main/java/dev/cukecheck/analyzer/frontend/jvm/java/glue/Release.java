package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The stretches of Cucumber-JVM's history that read definitions differently. */
enum Release {
  /** Up to 2.x: every pattern is a regex, and may match just the start of a step. */
  REGEX_ONLY(""),
  /** A regex is also what has no letter after its first parenthesis. */
  V3("^[^(]*+\\([^a-zA-Z)][^)]*+\\)"),
  /** 4.0 to 4.2: one of the regex's own characters must follow that parenthesis. */
  V4_0(Release.REGEX_SYNTAX_FIRST),
  V4_2(Release.REGEX_SYNTAX_FIRST),
  /** 4.3 to 4.8: such a character may stand anywhere in the first parentheses. */
  V4_3("^[^(]*+\\([^)\\[\\].+*]*+[\\[\\].+*][^)]*+\\)"),
  /** Imports from {@code cucumber.api}, and a build that names no version. */
  SOME_BEFORE_5(Release.LOOKS_LIKE_REGEX),
  /** 5 and 6: only anchors and slashes make a regex. */
  V5("(?!)"),
  /** Expressions get a grammar, which refuses stray slashes and backslashes. */
  V7("(?!)"),
  /** Gherkin no longer trims control characters. */
  V7_21("(?!)"),
  /** Glue need no longer be public. This is also assumed where the build names no version. */
  V8("(?!)");

  private static final String REGEX_SYNTAX_FIRST = "^[^(]*+\\([\\[\\].+*][^)]*+\\)";
  private static final String LOOKS_LIKE_REGEX =
      "^(?!.*\\{\\p{Alpha}*+}).*(?:[\\\\|\\[]|\\.[*+]|\\(\\?)";
  private static final Pattern REGEX_FRAGMENT = Pattern.compile(LOOKS_LIKE_REGEX);
  private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})");

  private final Pattern unanchoredRegex;

  Release(String unanchoredRegex) {
    this.unanchoredRegex = Pattern.compile(unanchoredRegex);
  }

  /** The release that a build names, unless a file's imports contradict it. */
  static Release of(Optional<String> version, boolean legacyImports) {
    Matcher numbers = VERSION.matcher(version.orElse(""));
    if (!numbers.lookingAt()) {
      return legacyImports ? SOME_BEFORE_5 : V8;
    }
    int major = Integer.parseInt(numbers.group(1));
    int minor = Integer.parseInt(numbers.group(2));
    if (legacyImports ? major > 4 : major < 4) {
      return legacyImports ? SOME_BEFORE_5 : V8;
    }
    return switch (major) {
      case 0, 1, 2 -> REGEX_ONLY;
      case 3 -> V3;
      case 4 ->
          switch (minor) {
            case 0, 1 -> V4_0;
            case 2 -> V4_2;
            default -> V4_3;
          };
      case 5, 6 -> V5;
      case 7 -> minor < 21 ? V7 : V7_21;
      default -> V8;
    };
  }

  Runner runner() {
    var anchoring = this == REGEX_ONLY ? Anchoring.START : Anchoring.WHOLE;
    return Runner.of(
            "cucumber-jvm",
            new PatternSyntax(RegexFlavor.JAVA, anchoring, expressions(), compareTo(V7_21) < 0))
        .reading(compareTo(V5) < 0 ? Pickles.EARLY_GHERKIN : GherkinVariant.STANDARD);
  }

  private ExpressionSyntax expressions() {
    return switch (this) {
      case REGEX_ONLY, V3 -> EarlyExpressions.JVM_3;
      case V4_0 -> EarlyExpressions.JVM_4_0;
      case V4_2, V4_3 -> EarlyExpressions.JVM_4_2;
      // Of the early ones this accepts the most.
      case SOME_BEFORE_5, V5 -> EarlyExpressions.JVM_5;
      case V7, V7_21, V8 -> CucumberExpressions.LOCALIZED;
    };
  }

  /** Before version 3 nested groups count as arguments too, so the count is left open. */
  Arity arity(int parameters) {
    return this == REGEX_ONLY || this == SOME_BEFORE_5
        ? Arity.ANY
        : new Arity(parameters, parameters);
  }

  /** Cucumber-JVM's choice between a regex and an expression. */
  StepPattern pattern(PartialText text) {
    String source = text.display();
    boolean anchored = source.startsWith("^") || source.endsWith("$") || this == REGEX_ONLY;
    if (!anchored && text.isKnown() && source.matches("/.*/")) {
      return StepPattern.regex(source.substring(1, source.length() - 1), "");
    }
    // A hole at either end may hold the anchor.
    boolean openEnded =
        text.fragments().getFirst().isEmpty() || text.fragments().getLast().isEmpty();
    if (anchored
        || unanchoredRegex.matcher(source).find()
        || (openEnded && REGEX_FRAGMENT.matcher(source).find())) {
      return new StepPattern(StepPattern.Kind.REGEX, text, "");
    }
    return new StepPattern(StepPattern.Kind.EXPRESSION, text, "");
  }
}
