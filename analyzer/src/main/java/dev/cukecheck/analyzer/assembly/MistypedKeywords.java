package dev.cukecheck.analyzer.assembly;

import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Finds steps and scenarios that Gherkin takes for description, and so skips without an error. */
final class MistypedKeywords {
  private static final Pattern SPACE = Pattern.compile("\\p{Zs}");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  private final String text;
  private final GherkinDialect dialect;
  private final List<Integer> found = new ArrayList<>();

  private MistypedKeywords(String text, GherkinDialect dialect) {
    this.text = text;
    this.dialect = dialect;
  }

  /** The first such line of the file, if it has any. */
  static Optional<Integer> firstLine(Feature feature, String text) {
    var search =
        new MistypedKeywords(text, GherkinDialects.getDialect(feature.getLanguage()).orElseThrow());
    search.check(feature.getLocation(), feature.getDescription(), false);
    for (FeatureChild child : feature.getChildren()) {
      search.check(child.getBackground(), child.getScenario());
      child.getRule().ifPresent(search::check);
    }
    return search.found.stream().findFirst();
  }

  private void check(Rule rule) {
    check(rule.getLocation(), rule.getDescription(), false);
    for (RuleChild child : rule.getChildren()) {
      check(child.getBackground(), child.getScenario());
    }
  }

  private void check(Optional<Background> background, Optional<Scenario> scenario) {
    background.ifPresent(one -> check(one.getLocation(), one.getDescription(), true));
    scenario.ifPresent(one -> check(one.getLocation(), one.getDescription(), true));
  }

  private void check(Location heading, String description, boolean takesSteps) {
    List<String> lines = description.lines().filter(line -> !line.isBlank()).toList();
    for (int i = 0; i < lines.size() && found.isEmpty(); i++) {
      String line = lines.get(i);
      String next = i + 1 < lines.size() ? lines.get(i + 1).strip() : "";
      if ((takesSteps && i == 0 && (opensSteps(plain(line)) || areForeignSteps(plain(line), next)))
          || (isStep(next, dialect) && isHeading(plain(line)))) {
        int below = text.lines().skip(heading.getLine()).toList().indexOf(line);
        found.add(heading.getLine() + below + 1);
      }
    }
  }

  /** Prose often opens with "but" or "when", so only Given counts in another letter case. */
  private boolean opensSteps(String line) {
    String withoutColon = line.replaceFirst(":", " ");
    return isStep(withoutColon, dialect)
        || dialect.getGivenKeywords().stream()
            .anyMatch(keyword -> Strings.CI.startsWith(withoutColon, keyword));
  }

  private static boolean areForeignSteps(String first, String second) {
    return GherkinDialects.getDialects().stream()
        .anyMatch(
            other ->
                isStep(second, other)
                    && other.getGivenKeywords().stream()
                        .anyMatch(keyword -> keyword.length() > 3 && first.startsWith(keyword)));
  }

  /** A star is as likely to be a bullet. */
  private static boolean isStep(String line, GherkinDialect dialect) {
    return !line.startsWith("*") && dialect.getStepKeywords().stream().anyMatch(line::startsWith);
  }

  private boolean isHeading(String line) {
    return Stream.of(
            dialect.getScenarioKeywords(),
            dialect.getBackgroundKeywords(),
            dialect.getScenarioOutlineKeywords())
        .flatMap(List::stream)
        .anyMatch(keyword -> Strings.CI.startsWithAny(line, keyword + ":", keyword + " "));
  }

  private static String plain(String line) {
    return SPACE.matcher(INVISIBLE.matcher(line).replaceAll("")).replaceAll(" ").strip();
  }
}
