package dev.cukecheck.analyzer.suite;

import dev.cukecheck.analyzer.pattern.regex.PartialRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A text of which some stretches may be unknown until run time: known fragments with a hole between
 * each two. {@code ["I open ", ""]} is any text that starts with "I open ".
 */
public record PartialText(List<String> fragments) {
  public static final PartialText UNKNOWN = new PartialText(List.of("", ""));

  /** Stands for a hole while a text is joined, split or matched as a plain string. */
  public static final String HOLE = PartialRegex.HOLE;

  private static final Pattern HOLES = Pattern.compile(HOLE + "++");

  public PartialText {
    fragments = List.copyOf(fragments);
  }

  public static PartialText of(String text) {
    return new PartialText(List.of(text));
  }

  /** The text that has a hole for each run of {@link #HOLE}. */
  public static PartialText ofMarked(String marked) {
    return marked.contains(HOLE) ? new PartialText(List.of(HOLES.split(marked, -1))) : of(marked);
  }

  /** The text, with {@link #HOLE} for each hole. */
  public String marked() {
    return isKnown() ? fragments.getFirst() : String.join(HOLE, fragments);
  }

  public boolean isKnown() {
    return fragments.size() == 1;
  }

  /** The text, with an ellipsis for each hole. */
  public String display() {
    return isKnown() ? fragments.getFirst() : String.join("…", fragments);
  }

  public PartialText concat(PartialText next) {
    var joined = new ArrayList<>(fragments);
    String seam = joined.removeLast() + next.fragments.getFirst();
    // Two holes in a row are one hole.
    if (!seam.isEmpty() || isKnown() || next.isKnown()) {
      joined.add(seam);
    }
    joined.addAll(next.fragments.subList(1, next.fragments.size()));
    return new PartialText(joined);
  }

  /** Whether some fillings of the holes make the two equal. */
  public boolean overlaps(PartialText other) {
    if (isKnown() || other.isKnown()) {
      return isKnown() ? other.couldBe(display()) : couldBe(other.display());
    }
    String start = fragments.getFirst();
    String otherStart = other.fragments.getFirst();
    String end = fragments.getLast();
    String otherEnd = other.fragments.getLast();
    return (start.startsWith(otherStart) || otherStart.startsWith(start))
        && (end.endsWith(otherEnd) || otherEnd.endsWith(end));
  }

  /** Whether some filling of the holes gives this text. */
  public boolean couldBe(String text) {
    if (isKnown()) {
      return text.equals(fragments.getFirst());
    }
    int from = fragments.getFirst().length();
    for (String fragment : fragments.subList(1, fragments.size() - 1)) {
      int at = text.indexOf(fragment, from);
      if (at < 0) {
        return false;
      }
      from = at + fragment.length();
    }
    return text.startsWith(fragments.getFirst())
        && text.endsWith(fragments.getLast())
        && from <= text.length() - fragments.getLast().length();
  }
}
