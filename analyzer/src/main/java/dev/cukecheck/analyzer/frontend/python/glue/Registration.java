package dev.cukecheck.analyzer.frontend.python.glue;

import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A step decorator, applied to a function.
 *
 * @param site the call that supplies the pattern
 * @param function the function as it is written, before other decorators wrap it
 * @param frame where that function finds its outer names
 * @param condition the undecided branch in which this happens; empty for none
 */
public record Registration(
    SyntaxNode site,
    StepPattern pattern,
    Keyword keyword,
    @Nullable SyntaxNode function,
    Frame frame,
    String condition) {
  private static final Pattern NAMED_GROUP = Pattern.compile("\\(\\?P<(\\w++)>");

  public Registration with(StepPattern other) {
    return new Registration(site, other, keyword, function, frame, condition);
  }

  /** The names under which the handler is given captures. */
  public static List<String> captureNames(StepPattern pattern) {
    String text = pattern.text().marked();
    return switch (pattern.kind()) {
      case FORMAT -> FormatRegex.fields(text).stream().map(FormatRegex.Field::name).toList();
      case REGEX -> NAMED_GROUP.matcher(text).results().map(group -> group.group(1)).toList();
      case EXPRESSION, LITERAL -> List.of();
    };
  }
}
