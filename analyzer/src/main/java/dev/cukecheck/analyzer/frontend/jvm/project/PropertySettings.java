package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.suite.PartialText;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where Groovy, Kotlin or Java code gives a value to one of Cucumber's properties. */
public final class PropertySettings {
  private static final String KEY =
      "(cucumber\\.(?:glue[\\w.-]*+|features|filter\\.tags|options)"
          + "|CUCUMBER_(?:GLUE|FEATURES|FILTER_TAGS|OPTIONS))";
  private static final Pattern SETTING =
      Pattern.compile(
          "(?:(?:systemProperty|environment|setProperty|put)[\\h(]*+['\"]"
              + KEY
              + "['\"]\\s*+,|['\"]"
              + KEY
              + "['\"]\\h*+(?:]\\h*+=(?!=)|:|to\\b)|-D"
              + KEY
              + "=)");
  private static final Pattern LITERAL =
      Pattern.compile("\\s*+(?:'([^'\\n]*+)'|\"((?:[^\"\\\\$\\n]|\\\\.)*+)\")(?!\\s*+[+.])");
  private static final Pattern REST_OF_LITERAL = Pattern.compile("([^'\"$\\n]++)['\"](?!\\s*+\\+)");
  private static final Pattern FROM_COMMAND_LINE =
      Pattern.compile("\\s*+[\\w.]*?(?:[pP]ropert(?:y|ies)|getenv)\\b(.*+)");
  private static final Pattern FALLBACK =
      Pattern.compile("(?:,|\\?:|[oO]rElse\\()\\h*+['\"]([^'\"$]++)['\"]\\h*+(?:[),;]|$)");

  private PropertySettings() {}

  /** The values by key, written as in a {@link TestTask}. */
  public static Map<String, String> in(String code) {
    var values = new HashMap<String, String>();
    for (Matcher setting = SETTING.matcher(code); setting.find(); ) {
      String key = GradleScript.firstGroup(setting, 1);
      Pattern written = setting.group(3) == null ? LITERAL : REST_OF_LITERAL;
      Matcher literal = written.matcher(code).region(setting.end(), code.length());
      Matcher passed = FROM_COMMAND_LINE.matcher(code).region(setting.end(), code.length());
      String value = PartialText.HOLE;
      if (literal.lookingAt()) {
        value = GradleScript.firstGroup(literal, 1).replaceAll("\\\\(.)", "$1");
      } else if (passed.lookingAt()) {
        Matcher fallback = FALLBACK.matcher(passed.group(1));
        value = fallback.find() ? fallback.group(1) : "${" + key + "}";
      }
      // Which of two values holds is up to code that is not followed.
      values.merge(key, value, (one, other) -> one.equals(other) ? one : PartialText.HOLE);
    }
    return values;
  }
}
