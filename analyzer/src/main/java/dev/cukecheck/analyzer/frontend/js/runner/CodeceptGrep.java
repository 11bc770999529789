package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.runner.CodeceptCalls.Call;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.JavaScriptRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The scenarios that CodeceptJS runs with one configuration file. It searches a regex in their
 * titles, to which it appends their tags. Only a regex that asks for nothing but tags is followed.
 */
record CodeceptGrep(ConfigFiles configs, String file) {
  private static final Pattern OF_TAGS =
      Pattern.compile("(?:@[\\w-]++|\\(\\?[=!:]|\\.\\*|\\\\b|[()|^])++");
  private static final Pattern TAG_IN_TITLE = Pattern.compile("(?m)^\\h*+[^@#|:\\s][^:\\n]*+:.*@");

  /** The options that choose scenarios in some other way, and a word that may be any option. */
  private static final Set<String> NOT_FOLLOWED =
      Set.of("run-multiple", "-f", "--fgrep", "-o", "--override", PartialText.HOLE);

  /** A call that may be meant for another configuration can only add scenarios. */
  ScenarioFilter filter(List<Call> calls, List<String> features) {
    var own = new ArrayList<>(calls.stream().filter(call -> call.mayUse(file)).toList());
    if (own.stream().noneMatch(call -> call.surelyUses(file))) {
      own.add(new Call("", List.of(), false));
    }
    ScenarioFilter any = ScenarioFilter.anyOf(own.stream().map(this::ofCall).toList());
    Set<String> withTagsInTitles =
        features.stream()
            .filter(
                path ->
                    TAG_IN_TITLE
                        .matcher(configs.workspace().textIfReadable(path).orElse(""))
                        .find())
            .collect(Collectors.toSet());
    return (feature, tags) -> withTagsInTitles.contains(feature) || any.selects(feature, tags);
  }

  private ScenarioFilter ofCall(Call call) {
    List<String> words = call.words();
    ConfigValue config = configs.exported(file);
    ConfigValue mocha = config.get("mocha");
    String grep =
        call.option("-g", "--grep").or(config.get("grep").or(mocha.get("grep"))::text).orElse("");
    if (!OF_TAGS.matcher(grep).matches()
        || words.stream().anyMatch(NOT_FOLLOWED::contains)
        || mocha.get("invert").isUnknown()) {
      return ScenarioFilter.ALL;
    }
    boolean inverts =
        words.contains("-i") || words.contains("--invert") || mocha.get("invert").isTrue();
    JavaScriptRegex regex;
    try {
      regex = JavaScriptRegex.compile(grep, "");
    } catch (InvalidRegexException | UndecidedException _) {
      return ScenarioFilter.ALL;
    }
    return (_, tags) -> {
      try {
        String title = "title " + String.join(" ", tags);
        return regex.match(title).isEmpty() == inverts;
      } catch (UndecidedException _) {
        return true;
      }
    };
  }
}
