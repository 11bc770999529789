package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parameter types that come with a runner, rather than from a step file. */
final class RunnerTypes {
  private static final Pattern PARAMETER = Pattern.compile("(?<!\\\\)\\{([^{}]+)}");

  private RunnerTypes() {}

  /** Those that a definition names. A type that a step file defines takes the place of one. */
  static List<ParameterType> namedBy(Registration registration) {
    Framework framework = registration.registrar().framework();
    StepPattern pattern = registration.pattern();
    if (pattern.kind() != StepPattern.Kind.EXPRESSION
        || (framework.ownTypes().isEmpty() && !framework.hasUnseenTypes())) {
      return List.of();
    }
    var types = new ArrayList<ParameterType>();
    for (Matcher found = PARAMETER.matcher(pattern.text().marked()); found.find(); ) {
      String name = found.group(1);
      String regex = framework.ownTypes().get(name);
      if (regex != null || (framework.hasUnseenTypes() && !CucumberExpressions.isBuiltIn(name))) {
        types.add(
            new ParameterType(
                registration.span(),
                PartialText.of(name),
                List.of(regex == null ? PartialText.UNKNOWN : PartialText.of(regex)),
                false,
                false));
      }
    }
    return types;
  }
}
