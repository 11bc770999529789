package dev.cukecheck.analyzer.source;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A piece of a glob. Matching carries all positions in the path at once, so no pattern makes it
 * backtrack.
 */
sealed interface GlobPart {

  /** Where in the path this part can end, given where it can start. */
  BitSet advance(String path, BitSet starts);

  record Literal(String text) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        if (path.startsWith(text, at)) {
          ends.set(at + text.length());
        }
      }
      return ends;
    }
  }

  record OneOf(IntPredicate characters) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        if (at < path.length() && characters.test(path.codePointAt(at))) {
          ends.set(path.offsetByCodePoints(at, 1));
        }
      }
      return ends;
    }
  }

  record Star(boolean crossesFolders) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(ends.length())) {
        ends.set(at, (crossesFolders ? path.length() : endOfName(path, at)) + 1);
      }
      return ends;
    }
  }

  record Sequence(List<GlobPart> parts) implements GlobPart {
    static final Sequence EMPTY = new Sequence(List.of());

    @Override
    public BitSet advance(String path, BitSet starts) {
      BitSet ends = starts;
      for (int i = 0; i < parts.size() && !ends.isEmpty(); i++) {
        ends = parts.get(i).advance(path, ends);
      }
      return ends;
    }
  }

  record Choice(List<GlobPart> alternatives) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      alternatives.forEach(alternative -> ends.or(alternative.advance(path, starts)));
      return ends;
    }
  }

  /** Once or more. */
  record Repeated(GlobPart part) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      for (BitSet from = starts; !from.isEmpty(); ends.or(from)) {
        from = (BitSet) part.advance(path, from).clone();
        from.andNot(ends);
      }
      return ends;
    }
  }

  /** Any stretch of one name that the part does not match. */
  record Not(GlobPart part) implements GlobPart {
    @Override
    public BitSet advance(String path, BitSet starts) {
      var ends = new BitSet();
      for (int at = starts.nextSetBit(0); at >= 0; at = starts.nextSetBit(at + 1)) {
        var start = new BitSet();
        start.set(at);
        BitSet others = new Star(false).advance(path, start);
        others.andNot(part.advance(path, start));
        ends.or(others);
      }
      return ends;
    }
  }

  private static int endOfName(String path, int from) {
    int slash = path.indexOf('/', from);
    return slash < 0 ? path.length() : slash;
  }
}
