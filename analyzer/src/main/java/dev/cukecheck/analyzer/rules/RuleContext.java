package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.similarity.Similarity;
import dev.cukecheck.analyzer.suite.Suite;

/** What rules read: the matched suite, the settings, and work that several of them share. */
public final class RuleContext {
  private final Matches matches;
  private final Settings settings;
  private final Similarity similarity;
  final ImplausibleScopes implausible;
  final NearestDefinitions nearest;

  public RuleContext(Matches matches, Settings settings) {
    this.matches = matches;
    this.settings = settings;
    similarity = new Similarity(matches, settings);
    implausible = new ImplausibleScopes(matches);
    nearest = new NearestDefinitions(matches);
  }

  Suite suite() {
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
    return similarity;
  }
}
