package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepPattern;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** The pattern of an attribute that has none, which the runner makes of the method's name. */
final class MethodNames {
  private static final Pattern WORD_BOUNDARY =
      Pattern.compile("_++|(?<=[\\p{Nd}\\p{L}])(?=\\p{Lu})|(?<=\\p{L})(?=\\p{Nd})");

  private MethodNames() {}

  /** {@code Given_I_have_COUNT_loaves(int count)} gives {@code /I have (.*) loaves/w}. */
  static StepPattern patternOf(Located method, Keyword keyword, String language) {
    String name = withoutKeyword(method.name(), keyword, language);
    List<Located.Parameter> parameters = method.parameters();
    var places = new ArrayList<MatchResult>();
    for (int i = 0; i < parameters.size(); i++) {
      String capitals = Pattern.quote(parameters.get(i).name().toUpperCase(Locale.ROOT));
      Pattern place = Pattern.compile("_?(?:" + capitals + "|P" + i + ")_?");
      place.matcher(name).results().limit(1).forEach(places::add);
    }
    places.sort(Comparator.comparingInt(MatchResult::start));
    var words = new StringBuilder();
    int at = 0;
    for (MatchResult place : places) {
      if (place.start() >= at) {
        words.append(spaced(name.substring(at, place.start()))).append(" (.*) ");
        at = place.end();
      }
    }
    return StepPattern.regex(StringUtils.normalizeSpace(words + spaced(name.substring(at))), "w");
  }

  private static String spaced(String part) {
    return WORD_BOUNDARY.matcher(part).replaceAll(" ");
  }

  private static String withoutKeyword(String name, Keyword keyword, String language) {
    var prefixes = new ArrayList<>(List.of(keyword.name()));
    Conventions.forEachKeyword(
        GherkinDialects.getDialect(language).orElseThrow(),
        (word, role) -> {
          if (role == keyword) {
            prefixes.add(word.strip().replace(" ", "_"));
            prefixes.add(word.replace(" ", ""));
          }
        });
    return prefixes.stream()
        .filter(prefix -> Strings.CI.startsWith(name, prefix))
        .findFirst()
        .map(prefix -> StringUtils.stripStart(name.substring(prefix.length()), "_"))
        .orElse(name);
  }
}
