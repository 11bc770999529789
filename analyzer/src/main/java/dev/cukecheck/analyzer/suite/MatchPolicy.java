package dev.cukecheck.analyzer.suite;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Which of the definitions that match a text a runner runs, and so which definitions compete. The
 * filters narrow the candidates first, and the choice is made among those that are left.
 *
 * @param fileTags the tags that a feature file has by its path, beside those written in it
 */
public record MatchPolicy(
    Choice choice, Set<Filter> filters, Function<String, List<String>> fileTags) {

  /** Plain Cucumber. */
  public static final MatchPolicy UNIQUE = of(Choice.UNIQUE);

  public MatchPolicy {
    filters = Set.copyOf(filters);
  }

  /** What a runner does with several candidates. */
  public enum Choice {
    /** It refuses to choose, and fails the step. */
    UNIQUE,
    /** By design, the first to be registered runs. */
    FIRST_REGISTERED,
    /** By design, the nearest runs. The scope lists its glue from the farthest to the nearest. */
    NEAREST,
    /** The best runs, as the user has asked, by a measure that we don't follow. */
    BEST_GUESS,
    /** The same, with priorities, so that one may override another of the same pattern. */
    RANKED,
    /** The order of loading happens to decide which runs, with no error. */
    LOAD_ORDER,
    /** Each definition belongs to one scenario, so none competes with another. */
    INLINE
  }

  /** Ways to narrow the candidates, beside a definition's own tag expression. */
  public enum Filter {
    /** A definition is offered only to steps of its own keyword. */
    KEYWORD,
    /**
     * The runner refuses to load a pattern whose own text an earlier one of its keyword matches.
     */
    UNCOVERED_TEXT,
    /** The runner refuses to load a pattern twice, though it could choose one. */
    NO_COPIES,
    /** A step under {@code *} has the keyword before it, rather than any. */
    STAR_INHERITS,
    /** A step also has the {@link TitleTags} of its feature and scenario. */
    TITLES,
    /** Where a tagged and an untagged definition both match, the tagged one runs. */
    TAGGED_FIRST,
    /** In a scenario without any tag, the tags of definitions count for nothing. */
    UNTAGGED_SEES_ALL
  }

  public static MatchPolicy of(Choice choice, Filter... filters) {
    return new MatchPolicy(choice, Set.of(filters), _ -> List.of());
  }

  public MatchPolicy with(Filter filter) {
    return new MatchPolicy(
        choice, Set.copyOf(Stream.concat(filters.stream(), Stream.of(filter)).toList()), fileTags);
  }

  public MatchPolicy withFileTags(Function<String, List<String>> tags) {
    return new MatchPolicy(choice, filters, tags);
  }

  public boolean isInline() {
    return choice == Choice.INLINE;
  }

  /** Whether it is a fault for two different patterns to match one step. */
  public boolean overlapIsAFault() {
    return choice == Choice.UNIQUE || choice == Choice.LOAD_ORDER;
  }

  /** Whether the order of the definitions decides, by design. */
  public boolean choosesByOrder() {
    return choice == Choice.FIRST_REGISTERED || choice == Choice.NEAREST;
  }

  /** Whether one of two definitions that match alike runs, with no error. */
  public boolean picksAmongEquals() {
    return choosesByOrder() || choice == Choice.LOAD_ORDER;
  }

  /** Whether a pattern that is defined twice breaks a run, rather than leaving one copy idle. */
  public boolean failsOnCopies() {
    return !picksAmongEquals() || filters.contains(Filter.NO_COPIES);
  }

  /**
   * Whether the two would get in each other's way if they had one pattern, and a scenario with the
   * tags of both.
   */
  public boolean compete(StepDefinition a, StepDefinition b) {
    boolean oneOverrides =
        switch (choice) {
          case RANKED, INLINE -> true;
          case NEAREST -> !a.span().path().equals(b.span().path());
          case UNIQUE, FIRST_REGISTERED, BEST_GUESS, LOAD_ORDER -> false;
        };
    return !oneOverrides
        && precedence(a) == precedence(b)
        && keywordsFit(a.keyword(), b.keyword())
        && a.loadsWith(b)
        && a.signature()
            .flatMap(
                own ->
                    b.signature().map(other -> own.rivals(other, a.pattern().equals(b.pattern()))))
            .orElse(true);
  }

  /** The keyword by which the runner offers definitions to a step. */
  public Keyword keywordOf(FeatureStep step) {
    return filters.contains(Filter.STAR_INHERITS) ? step.setting().lastKeyword() : step.keyword();
  }

  public boolean keywordsFit(Keyword a, Keyword b) {
    return !filters.contains(Filter.KEYWORD) || a == b || a == Keyword.ANY || b == Keyword.ANY;
  }

  /** Of the candidates for a step, only those with the highest precedence stay. */
  public int precedence(StepDefinition definition) {
    boolean tagged = filters.contains(Filter.TAGGED_FIRST) && !definition.tagExpression().isEmpty();
    return definition.priority() + (tagged ? 1 : 0);
  }

  /** Whether the tags of definitions decide which are offered to this step. */
  public boolean heedsTags(FeatureStep step) {
    return !filters.contains(Filter.UNTAGGED_SEES_ALL) || !tagsOf(step).isEmpty();
  }

  /** The tags by which the runner offers definitions to a step. */
  public List<String> tagsOf(FeatureStep step) {
    List<String> more =
        filters.contains(Filter.TITLES)
            ? TitleTags.of(step.setting())
            : fileTags.apply(step.span().path());
    return more.isEmpty()
        ? step.tags()
        : Stream.concat(step.tags().stream(), more.stream()).toList();
  }
}
