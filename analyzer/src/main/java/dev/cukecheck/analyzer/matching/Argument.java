package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex.Capture;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a capture group matched, with the groups inside it.
 *
 * @param start the offset in the step's text in UTF-16 units; -1 if the group took no part
 */
public record Argument(int start, @Nullable String value, List<Argument> children) {

  static List<Argument> of(Regex regex, Captures passed, List<Capture> captures, String text) {
    var arguments = new ArrayList<Argument>();
    if (passed == Captures.OUTERMOST) {
      for (Regex.Group group : outermostGroups(regex)) {
        List<Argument> children = of(group.body(), passed, captures, text);
        arguments.add(of(captures.get(group.number()), text, children));
      }
    } else {
      captures.stream()
          .skip(1)
          .filter(group -> group.start() >= 0 || passed == Captures.ALL)
          .forEach(group -> arguments.add(of(group, text, List.of())));
    }
    return arguments;
  }

  private static Argument of(Capture group, String text, List<Argument> children) {
    String value = group.start() < 0 ? null : text.substring(group.start(), group.end());
    return new Argument(group.start(), value, children);
  }

  static OptionalInt count(Regex regex, Captures passed) {
    if (passed == Captures.OUTERMOST) {
      return OptionalInt.of(outermostGroups(regex).size());
    }
    Set<Integer> all = groupsIn(regex, false);
    return passed == Captures.ALL || all.equals(groupsIn(regex, true))
        ? OptionalInt.of(all.size())
        : OptionalInt.empty();
  }

  /** The numbers of all groups, or of those that take part in every match. */
  private static Set<Integer> groupsIn(Regex node, boolean sure) {
    var numbers = new HashSet<Integer>();
    if (sure
        && (node instanceof Regex.Look
            || (node instanceof Regex.Repeat repeat && repeat.min() == 0))) {
      return numbers;
    }
    List<Set<Integer>> parts = node.parts().stream().map(part -> groupsIn(part, sure)).toList();
    parts.forEach(numbers::addAll);
    if (sure && node instanceof Regex.Choice) {
      parts.forEach(numbers::retainAll);
    }
    if (node instanceof Regex.Group group) {
      numbers.add(group.number());
    }
    return numbers;
  }

  private static List<Regex.Group> outermostGroups(Regex node) {
    if (node instanceof Regex.Group group) {
      return List.of(group);
    }
    var groups = new ArrayList<Regex.Group>();
    node.parts().forEach(part -> groups.addAll(outermostGroups(part)));
    return groups;
  }
}
