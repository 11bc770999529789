package dev.cukecheck.analyzer.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * Tags that stand for titles, so that a tag expression can limit a definition to a feature or a
 * scenario. Letter case does not count.
 */
public final class TitleTags {
  private static final String SCENARIO = "@scenario=";

  private TitleTags() {}

  public static String ofFeature(String title) {
    return "@feature=" + encode(title);
  }

  public static String ofScenario(String title) {
    return SCENARIO + encode(title);
  }

  /** The tags for the scenarios that an expression names. */
  public static List<String> scenariosIn(String expression) {
    return Arrays.stream(StringUtils.split(expression, " ()"))
        .filter(tag -> tag.startsWith(SCENARIO))
        .toList();
  }

  static List<String> of(FeatureStep.Setting setting) {
    return setting.scenario() == null
        ? List.of(ofFeature(setting.feature()))
        : List.of(ofFeature(setting.feature()), ofScenario(setting.scenario()));
  }

  private static String encode(String title) {
    return URLEncoder.encode(title.toLowerCase(Locale.ROOT), UTF_8);
  }
}
