package dev.cukecheck.analyzer.similarity;

import static dev.cukecheck.analyzer.similarity.Wording.letters;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds definitions whose patterns differ in a few words, and their handlers in just those. */
final class ValueVariants {
  private static final double MIN_MATCHER_SCORE = 0.6;
  private static final Pattern IDENTIFIER = Pattern.compile("\\p{L}\\w*");

  /** What comes before a word that is text and no name: a quote, a symbol's colon, an insertion. */
  private static final String BEFORE_TEXT = "\"'`/:}";

  private static final Pattern MAY_BE_ESCAPED = Pattern.compile("[\\\\'\"`\\p{Cntrl}]");

  private final ComparedSuite suite;
  private final MergedPatterns mergedPatterns;
  private final List<ValueFamily> found = new ArrayList<>();
  private final Set<ComparedDefinition> taken = new HashSet<>();

  ValueVariants(ComparedSuite suite) {
    this.suite = suite;
    mergedPatterns = new MergedPatterns(suite);
  }

  List<ValueFamily> find() {
    for (List<ComparedDefinition> alike :
        ComparedSuite.groups(suite.reusableHandlers(), one -> one.structure)) {
      if (alike.stream().anyMatch(member -> !member.code().equals(alike.getFirst().code()))) {
        suite.budget.startStructuralClass();
        search(alike.stream().sorted(ComparedDefinition.BY_PATTERN).toList());
      }
    }
    return found;
  }

  private void search(List<ComparedDefinition> alike) {
    var bySlot = new LinkedHashMap<PatternSlot, List<ComparedDefinition>>();
    for (ComparedDefinition one : alike) {
      String literals =
          HandlerTerms.literals(one.code()).stream()
              .map(literal -> letters(literal.value()))
              .collect(joining(" "));
      for (PatternSlot slot :
          PatternSlot.allOf(one.exact, words -> literals.contains(letters(words)))) {
        bySlot.computeIfAbsent(slot, _ -> new ArrayList<>(1)).add(one);
      }
    }
    // A definition joins one family, so the slot that most of them fill goes first.
    bySlot.entrySet().stream()
        .filter(fillers -> fillers.getValue().size() > 1)
        .sorted(Comparator.comparingInt(fillers -> -fillers.getValue().size()))
        .forEachOrdered(fillers -> gather(fillers.getKey(), fillers.getValue()));
  }

  private void gather(PatternSlot slot, List<ComparedDefinition> fillers) {
    WorkerPool.checkCancelled();
    var builder =
        new FamilyBuilder(suite.budget, ComparisonBudget.Source.STRUCTURAL_HANDLER)
            .link(
                fillers.stream().filter(one -> !taken.contains(one)).toList(),
                (a, b) -> varyAValue(slot, a, b));
    for (List<ComparedDefinition> family : builder.families()) {
      taken.addAll(family);
      found.add(
          new ValueFamily(
              ComparedSuite.plain(family),
              family.stream().map(one -> slot.valueIn(one.exact)).toList(),
              mergedPatterns.merge(slot, family)));
    }
  }

  private boolean varyAValue(PatternSlot slot, ComparedDefinition a, ComparedDefinition b) {
    String left = slot.valueIn(a.exact);
    String right = slot.valueIn(b.exact);
    var words = Difference.between(List.of(left.split(" ")), List.of(right.split(" ")));
    // One function with two sets of constants has its parameter already.
    return !a.handler().span().equals(b.handler().span())
        && Collections.disjoint(words.left(), words.right())
        && literalsFollow(a, letters(left), b, letters(right))
        && suite.couldShareAHandler(a, b)
        && !suite.lexicon.opposes(a.normalized.text(), b.normalized.text())
        && a.normalized.similarityTo(b.normalized) >= MIN_MATCHER_SCORE;
  }

  /** Whether some literals differ, and putting the one value for the other explains them all. */
  private static boolean literalsFollow(
      ComparedDefinition a, String aValue, ComparedDefinition b, String bValue) {
    List<Code.Literal> lefts = HandlerTerms.literals(a.code());
    List<Code.Literal> rights = HandlerTerms.literals(b.code());
    for (int i = 0; i < lefts.size(); i++) {
      Code.Literal left = lefts.get(i);
      Code.Literal right = rights.get(i);
      if (!left.equals(right)
          && !(letters(left.value()).contains(aValue)
              && letters(left.value()).replace(aValue, bValue).equals(letters(right.value()))
              && isWrittenIn(a, left)
              && isWrittenIn(b, right))) {
        return false;
      }
    }
    return !lefts.equals(rights) && !aValue.isEmpty() && !bValue.isEmpty();
  }

  /** No parameter can stand for the choice between two constants, such as {@code Tab.Home}. */
  private static boolean isWrittenIn(ComparedDefinition one, Code.Literal literal) {
    String source = one.handler().source();
    String value = literal.value();
    return IDENTIFIER.matcher(value).matches()
        ? BEFORE_TEXT.chars().anyMatch(mark -> source.contains((char) mark + value))
        : source.contains(value) || MAY_BE_ESCAPED.matcher(value).find();
  }
}
