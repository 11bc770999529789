package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** How the words of two patterns relate, their parameters aside. */
final class WordingPair {
  private static final Pattern REGEX_SYNTAX = Pattern.compile("\\\\\\w|\\[[^]]*+]|\\(\\?<\\w+>");
  private static final Pattern PARAMETER = Pattern.compile("\\{[^{}]*+}");
  private static final Pattern QUOTED_CAPTURE = Pattern.compile("([\"'/`])\\([^()]*+\\)\\\\?\\1");
  private static final int MIN_SHARED_WORDS = 2;
  private static final int MAX_WORDS_OF_DENIAL = 3;
  private static final int MAX_WORDS_OF_NAME = 2;
  private static final int MIN_SHORTENED_LENGTH = 4;

  private final Lexicon lexicon;
  private final Side first;
  private final Side second;

  /** The meanings that the first pattern has and the second lacks. */
  final List<String> onlyInFirst;

  final List<String> onlyInSecond;

  record Side(Keyword role, String text, List<String> words, List<String> meanings) {}

  WordingPair(ComparedDefinition a, ComparedDefinition b, Lexicon lexicon) {
    this.lexicon = lexicon;
    first = a.wording.get();
    second = b.wording.get();
    onlyInFirst = beyond(first, second);
    onlyInSecond = beyond(second, first);
  }

  /** Whether only small words, endings, synonyms, abbreviations or numbers differ. */
  boolean sayTheSame() {
    return onlyInFirst.isEmpty() && onlyInSecond.isEmpty();
  }

  /** Whether the shorter shares at least two of its words, and at least half. */
  boolean areBuiltAlike() {
    int shared = first.meanings.size() - onlyInFirst.size();
    return shared >= MIN_SHARED_WORDS
        && 2 * shared >= Math.min(first.meanings.size(), second.meanings.size());
  }

  /** Whether they are not built alike, and differ in more than a verb. */
  boolean areUnrelated() {
    return !areBuiltAlike() && !swapTheirVerb();
  }

  /** Whether one has all the words of the other, and more. */
  boolean oneAddsWords() {
    return onlyInFirst.isEmpty() != onlyInSecond.isEmpty();
  }

  private boolean swapWords() {
    return areBuiltAlike() && !onlyInFirst.isEmpty() && !onlyInSecond.isEmpty();
  }

  private boolean swapTheirVerb() {
    return !onlyInFirst.isEmpty()
        && onlyInFirst.equals(lexicon.verb(first.text))
        && onlyInSecond.equals(lexicon.verb(second.text));
  }

  /** Whether they are built alike, and say the same of two things, as of a title and a tip. */
  boolean nameDifferentThings() {
    return swapWords() && !(ownsItsVerb(first, onlyInFirst) && ownsItsVerb(second, onlyInSecond));
  }

  /** Whether each has a word or two of its own in the same place, and nothing else differs. */
  boolean swapAName() {
    var difference = Difference.between(first.meanings, second.meanings);
    return swapWords()
        && Math.max(difference.left().size(), difference.right().size()) <= MAX_WORDS_OF_NAME;
  }

  /** Whether a denial is all that differs: "fails" and "does not pass" are no opposites. */
  boolean areOpposites() {
    int fewer = Math.min(onlyInFirst.size(), onlyInSecond.size());
    int more = Math.max(onlyInFirst.size(), onlyInSecond.size());
    return areBuiltAlike()
        && more <= (fewer == 0 ? MAX_WORDS_OF_DENIAL : 1)
        && lexicon.opposes(first.text, second.text);
  }

  /**
   * Whether one is a {@code Given}, {@code When} or {@code Then}, and the other another of them.
   */
  boolean haveDifferentRoles() {
    return first.role != second.role && first.role != Keyword.ANY && second.role != Keyword.ANY;
  }

  /** Whether they are two forms of one step that are both needed. */
  boolean areTwoFormsOnPurpose() {
    return areTenses() || quoteDifferently();
  }

  /** Whether they are one sentence in two tenses, as "has opened" and "opens". */
  private boolean areTenses() {
    boolean formsDiffer = !first.words.equals(second.words);
    boolean auxiliariesDiffer =
        !lexicon.auxiliaries(first.text).equals(lexicon.auxiliaries(second.text));
    // "Is versioned" and "will be versioned" set up the same for two stories.
    boolean setUpOneThing = first.role == Keyword.GIVEN && second.role == Keyword.GIVEN;
    return sayTheSame()
        && (haveDifferentRoles()
            ? formsDiffer || auxiliariesDiffer
            : auxiliariesDiffer && (formsDiffer || setUpOneThing));
  }

  /** Whether they put different marks around a value, as for a "text" and for a /regex/. */
  private boolean quoteDifferently() {
    List<String> marks = quotes(first);
    List<String> others = quotes(second);
    return marks.size() == others.size() && !marks.equals(others);
  }

  private static List<String> quotes(Side side) {
    return QUOTED_CAPTURE.matcher(side.text).results().map(value -> value.group(1)).toList();
  }

  private boolean ownsItsVerb(Side side, List<String> ownWords) {
    return lexicon.verb(side.text).stream().anyMatch(ownWords::contains);
  }

  private static List<String> beyond(Side side, Side other) {
    var own = new ArrayList<>(side.meanings);
    own.removeIf(StringUtils::isNumeric);
    for (String word : other.meanings) {
      for (int i = 0; i < own.size(); i++) {
        if (areOneWord(word, own.get(i))) {
          own.remove(i);
          break;
        }
      }
    }
    return own;
  }

  /** One may be the other cut short, or with its last letter doubled before an ending. */
  private static boolean areOneWord(String a, String b) {
    if (a.length() > b.length()) {
      return areOneWord(b, a);
    }
    return b.startsWith(a)
        && (a.length() >= MIN_SHORTENED_LENGTH || a.endsWith(b.substring(a.length())));
  }

  static Side side(ComparedDefinition one, Lexicon lexicon) {
    Pattern syntax = one.normalized.kind() == StepPattern.Kind.REGEX ? REGEX_SYNTAX : PARAMETER;
    String text = Wording.withNamesSplit(syntax.matcher(one.normalized.text()).replaceAll(" "));
    List<String> words = lexicon.keyWords(lexicon.withoutContractions(text));
    return new Side(one.definition.keyword(), text, words, lexicon.meanings(words));
  }
}
