package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.project.BuildFile;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tag filters that Maven and Gradle builds pass to Cucumber, which replace a runner's own. */
final class BuildTags {
  private static final Pattern OPTION =
      Pattern.compile("(?<!\\{)(?:cucumber\\.filter\\.tags|--tags)");
  private static final Pattern VALUE =
      Pattern.compile("[\\s=,'\"\\]]++([^'\"\\r\\n]*+)(['\"]\\s*+\\+)?");
  private static final Pattern SEVERAL_WAYS =
      Pattern.compile("<profile>|register\\b|registering|\\btask[\\s(]|\\bif\\b");
  private static final Pattern TEST_SETUP = Pattern.compile("surefire|failsafe|systemProperty");

  private BuildTags() {}

  /** The scenarios that some way of building runs, where a plain run would have its own filter. */
  static ScenarioFilter over(ScenarioFilter own, List<BuildFile> files) {
    var filters = new ArrayList<ScenarioFilter>();
    boolean alwaysReplaced = false;
    for (BuildFile file : files) {
      String text = file.text();
      for (Matcher option = OPTION.matcher(text); option.find(); ) {
        Matcher value = VALUE.matcher(text).region(option.end(), text.length());
        boolean known =
            value.lookingAt()
                && value.group(2) == null
                && value.group(1).contains("@")
                && !value.group(1).contains("$");
        filters.add(
            known
                ? ScenarioFilter.ofTags(Conventions.modernTags(value.group(1)))
                : ScenarioFilter.ALL);
        alwaysReplaced |=
            TEST_SETUP.matcher(text).region(0, option.start()).find()
                && !SEVERAL_WAYS.matcher(text).find();
      }
    }
    if (!alwaysReplaced) {
      filters.add(own);
    }
    return ScenarioFilter.anyOf(filters);
  }
}
