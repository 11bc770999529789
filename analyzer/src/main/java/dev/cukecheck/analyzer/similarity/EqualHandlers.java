package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.similarity.HandlerFamily.Mistake;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the definitions that run the same code, and tells copies from deliberate aliases. */
final class EqualHandlers {
  /** So many statements, or copies, are worth one home whatever the patterns say. */
  private static final int LONG_HANDLER = 4;

  private static final int MANY_COPIES = 8;

  private final ComparedSuite suite;
  private final boolean withAliases;

  EqualHandlers(ComparedSuite suite) {
    this.suite = suite;
    withAliases = suite.settings.allDuplicateHandlers();
  }

  List<HandlerFamily> find() {
    var found = new ArrayList<HandlerFamily>();
    List<ComparedDefinition> handlers = withAliases ? suite.handlers() : suite.reusableHandlers();
    for (List<ComparedDefinition> alike : ComparedSuite.groups(handlers, one -> one.structure)) {
      ComparedSuite.groups(alike, ComparedDefinition::code).forEach(equal -> search(equal, found));
    }
    return found;
  }

  // Definitions with one origin are never compared with each other: the first stands for all.
  private void search(List<ComparedDefinition> equal, List<HandlerFamily> found) {
    Map<List<Object>, List<ComparedDefinition>> byOrigin =
        ComparedSuite.byKey(equal, this::originAndSetting);
    List<ComparedDefinition> copies = byOrigin.values().stream().map(List::getFirst).toList();
    var builder =
        new FamilyBuilder(suite.budget, ComparisonBudget.Source.IDENTICAL_HANDLER)
            .link(copies, (a, b) -> areCopies(a, b, copies.size()));
    for (List<ComparedDefinition> family : builder.families()) {
      List<ComparedDefinition> members =
          family.stream()
              .flatMap(copy -> byOrigin.getOrDefault(originAndSetting(copy), List.of()).stream())
              .sorted(ComparedDefinition.BY_PLACE)
              .toList();
      found.add(withMistakeFirst(family, members, copies.size()));
    }
  }

  /** One loop is one origin, and so is one function unless aliases count. */
  private Span origin(ComparedDefinition one) {
    return withAliases ? one.definition.span() : one.handler().span();
  }

  private List<Object> originAndSetting(ComparedDefinition one) {
    return List.of(
        origin(one), one.scopes, one.definition.tagExpression(), DeliberatePairs.customTypes(one));
  }

  private boolean areCopies(ComparedDefinition a, ComparedDefinition b, int copies) {
    return !origin(a).equals(origin(b))
        && suite.couldShareAHandler(a, b)
        && (withAliases || !areAliases(a, b, copies));
  }

  private boolean areAliases(ComparedDefinition a, ComparedDefinition b, int copies) {
    var wordings = new WordingPair(a, b, suite.lexicon);
    if (wordings.sayTheSame()) {
      return wordings.areTwoFormsOnPurpose();
    }
    // One set-up makes several things true, and a Given may tell more or fewer of them.
    boolean describeOneSetUp =
        a.definition.keyword() == Keyword.GIVEN
            && b.definition.keyword() == Keyword.GIVEN
            && wordings.areBuiltAlike();
    return a.code().body().size() < LONG_HANDLER
        && copies < MANY_COPIES
        && (wordings.haveDifferentRoles()
            || wordings.nameDifferentThings()
            || describeOneSetUp
            || serveTwoEnds(a, b, wordings))
        && mistake(a, b, copies) == Mistake.NONE
        && mistake(b, a, copies) == Mistake.NONE;
  }

  /**
   * Whether each wording has a purpose of its own. One call can serve two ends, and an action can
   * be taken in a further circumstance, as in "I click it again".
   */
  private boolean serveTwoEnds(ComparedDefinition a, ComparedDefinition b, WordingPair wordings) {
    if (Stream.of(a, b).map(one -> one.definition).anyMatch(suite.matches.usage()::isUnused)) {
      return false;
    }
    boolean areActions =
        a.definition.keyword() != Keyword.THEN && b.definition.keyword() != Keyword.THEN;
    return (a.code().body().size() == 1 && wordings.areUnrelated())
        || (areActions && wordings.oneAddsWords());
  }

  private HandlerFamily withMistakeFirst(
      List<ComparedDefinition> family, List<ComparedDefinition> members, int copies) {
    List<ComparedDefinition> suspects = copies < MANY_COPIES ? family : List.of();
    for (ComparedDefinition original : suspects) {
      for (ComparedDefinition copy : suspects) {
        Mistake mistake = mistake(copy, original, copies);
        if (mistake != Mistake.NONE) {
          Stream<ComparedDefinition> ordered =
              Stream.concat(Stream.of(copy, original), members.stream());
          return new HandlerFamily(ComparedSuite.plain(ordered.distinct().toList()), mistake);
        }
      }
    }
    return new HandlerFamily(ComparedSuite.plain(members), Mistake.NONE);
  }

  private Mistake mistake(ComparedDefinition copy, ComparedDefinition original, int copies) {
    var wordings = new WordingPair(copy, original, suite.lexicon);
    if (wordings.areOpposites()) {
      // With "a valid {string}" and "an invalid {string}", the value makes an action differ.
      boolean valueDecides = copy.captures() > 0 && copy.definition.keyword() != Keyword.THEN;
      return valueDecides ? Mistake.NONE : Mistake.OPPOSITE_WORDING;
    }
    // Code that three wordings share is general, whichever of them it is named for.
    if (copies > 2 || !wordings.swapAName()) {
      return Mistake.NONE;
    }
    String terms = Wording.withNamesSplit(String.join(" ", HandlerTerms.of(copy.code())));
    List<String> named = suite.lexicon.meanings(Wording.words(terms));
    return wordings.onlyInSecond.stream().anyMatch(named::contains)
            && wordings.onlyInFirst.stream().noneMatch(named::contains)
        ? Mistake.CODE_NAMES_THE_OTHER
        : Mistake.NONE;
  }
}
