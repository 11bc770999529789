package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.CompiledRegex;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a capture group matched, with the groups inside it.
 *
 * @param start the offset in the step's text in UTF-16 units; -1 if the group took no part
 */
public record Argument(int start, @Nullable String value, List<Argument> children) {

  static List<Argument> outermost(Regex node, List<CompiledRegex.Capture> captures, String text) {
    var arguments = new ArrayList<Argument>();
    for (Regex.Group group : outermostGroups(node)) {
      CompiledRegex.Capture capture = captures.get(group.number());
      String value = capture.start() < 0 ? null : text.substring(capture.start(), capture.end());
      arguments.add(new Argument(capture.start(), value, outermost(group.body(), captures, text)));
    }
    return arguments;
  }

  static List<Regex.Group> outermostGroups(Regex node) {
    if (node instanceof Regex.Group group) {
      return List.of(group);
    }
    var groups = new ArrayList<Regex.Group>();
    node.parts().forEach(part -> groups.addAll(outermostGroups(part)));
    return groups;
  }
}
