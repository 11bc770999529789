package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.analyzer.suite.Suite;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** What rules read: the matched suite, the settings, and work that several of them share. */
public final class RuleContext {
  private final Matches matches;
  private final Settings settings;
  private final Map<Class<?>, Object> shared = new HashMap<>();

  public RuleContext(Matches matches, Settings settings) {
    this.matches = matches;
    this.settings = settings;
  }

  public Suite suite() {
    return matches.suite();
  }

  public Matches matches() {
    return matches;
  }

  public Settings settings() {
    return settings;
  }

  /** The definitions as the rules that compare them see them, and the count of comparisons. */
  public Similarity similarity() {
    return shared(Similarity.class, _ -> new Similarity(matches, settings));
  }

  /** The one value of this type for the run, computed on first use. */
  public <T> T shared(Class<T> type, Function<RuleContext, T> compute) {
    Object value = shared.get(type);
    if (value == null) {
      value = compute.apply(this);
      shared.put(type, value);
    }
    return type.cast(value);
  }
}
