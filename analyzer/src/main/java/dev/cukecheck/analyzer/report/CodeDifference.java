package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.diff.CommandVisitor;
import org.apache.commons.text.diff.StringsComparator;

/** Marks, in HTML, the words of one piece of code that another lacks. Layout does not count. */
final class CodeDifference implements CommandVisitor<Character> {
  private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]+|\\S");

  private final BitSet differing = new BitSet();
  private int next;

  private CodeDifference() {}

  static String marked(String code, String other) {
    List<MatchResult> tokens = TOKEN.matcher(code).results().toList();
    var symbols = new HashMap<String, Character>();
    var difference = new CodeDifference();
    new StringsComparator(symbols(code, symbols), symbols(other, symbols))
        .getScript()
        .visit(difference);

    var html = new StringBuilder();
    int done = 0;
    int first = difference.differing.nextSetBit(0);
    while (first >= 0) {
      int after = difference.differing.nextClearBit(first);
      int start = tokens.get(first).start();
      int end = tokens.get(after - 1).end();
      html.append(markup(code.substring(done, start)))
          .append("<mark>" + markup(code.substring(start, end)) + "</mark>");
      done = end;
      first = difference.differing.nextSetBit(after);
    }
    return html + markup(code.substring(done));
  }

  // The library compares characters, so one stands for each distinct token.
  private static String symbols(String code, Map<String, Character> known) {
    var symbols = new StringBuilder();
    for (Matcher token = TOKEN.matcher(code); token.find(); ) {
      symbols.append(known.computeIfAbsent(token.group(), _ -> (char) known.size()));
    }
    return symbols.toString();
  }

  @Override
  public void visitKeepCommand(Character symbol) {
    next++;
  }

  @Override
  public void visitDeleteCommand(Character symbol) {
    differing.set(next++);
  }

  @Override
  public void visitInsertCommand(Character symbol) {}
}
