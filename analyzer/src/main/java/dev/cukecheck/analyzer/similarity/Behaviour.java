package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayList;
import java.util.List;

/** What a handler does, in order: its calls, its control flow and its assertions. */
final class Behaviour {
  /** Beyond this many events, only a common start and end count as shared. */
  private static final int MAX_ALIGNED_EVENTS = 2_000;

  private final List<String> events = new ArrayList<>();
  private final List<String> deferredAssertions = new ArrayList<>();

  Behaviour(Code.Lambda handler) {
    handler.children().forEach(code -> collect(code, false));
  }

  /** The longest common subsequence of events, as a share of the longer behaviour. */
  double sharedWith(Behaviour other) {
    int longer = Math.max(events.size(), other.events.size());
    if (longer > MAX_ALIGNED_EVENTS) {
      return (double) Difference.between(events, other.events).unchanged() / longer;
    }
    int[] row = new int[other.events.size() + 1];
    for (String event : events) {
      int diagonal = 0;
      for (int i = 1; i < row.length; i++) {
        int above = row[i];
        row[i] = event.equals(other.events.get(i - 1)) ? diagonal + 1 : Math.max(above, row[i - 1]);
        diagonal = above;
      }
    }
    return longer == 0 ? 0 : (double) row[row.length - 1] / longer;
  }

  /** Whether the callbacks of both make the same assertions. */
  boolean defersSameAssertionsAs(Behaviour other) {
    return deferredAssertions.equals(other.deferredAssertions);
  }

  private void collect(Code code, boolean inCallback) {
    if (code instanceof Code.Assertion) {
      events.add(CodeText.structure(code));
      if (inCallback) {
        deferredAssertions.add(events.getLast());
      }
      return;
    }
    if (code instanceof Code.Control control) {
      events.add(control.kind().name());
    }
    code.children().forEach(child -> collect(child, inCallback || code instanceof Code.Lambda));
    if (code instanceof Code.Call(Code callee, List<Code> _)) {
      events.add(root(callee) + (callee instanceof Code.Member method ? "#" + method.name() : ""));
    }
  }

  /** Where a chain of members and calls starts. */
  private static String root(Code code) {
    return switch (code) {
      case Code.Name(String name, String origin) -> name + "@" + origin;
      case Code.Member(Code object, String _) -> root(object);
      case Code.Call(Code callee, List<Code> _) -> root(callee);
      case Code.Syntax(String _, List<Code> parts) when parts.size() == 1 -> root(parts.getFirst());
      default -> "";
    };
  }
}
