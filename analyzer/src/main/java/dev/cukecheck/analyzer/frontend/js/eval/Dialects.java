package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import java.util.List;
import java.util.regex.Pattern;

/** Parses a source with the grammar that fits it, and gets past valid code that none reads. */
final class Dialects {
  /** What does nothing at run time, and can be blanked out without moving anything else. */
  private static final Pattern UNREAD_SYNTAX =
      Pattern.compile(
          String.join(
              "|",
              "\\bexport\\s+type\\s+\\*(\\s+as\\s+\\w+)?\\s+from\\s+(['\"])[^'\"\\n]*\\2",
              "(?<=['\"] )(assert|with)\\s*\\{\\s*type\\s*:\\s*['\"]\\w+['\"],?\\s*}",
              "(?<=[,{]\\s{0,40})\\.\\.\\.(?=\\s*})",
              "(?<=[<,] ?)(in out|in|out) (?=[A-Z]\\w*\\s*(?:[,>=]|extends))"));

  /** A type such as {@code import('m').Page}, which a name of the same length can stand in for. */
  private static final Pattern IMPORTED_TYPE =
      Pattern.compile("(?<=typeof )import\\([^()\\n]*\\)|import\\([^()\\n]*\\)(?=\\.[A-Z])");

  /**
   * A list of imports or exports, in which the grammar takes the name {@code type} for a keyword.
   */
  private static final Pattern NAME_LIST =
      Pattern.compile("\\b(?:import|export)\\s*+(?:\\w++\\s*+,\\s*+)?\\{[^{}]*+}");

  private Dialects() {}

  static SourceFile parse(String path, String text) {
    boolean typed = Scripts.isTypeScript(path);
    Grammar grammar =
        !typed ? Grammar.JAVASCRIPT : path.endsWith("x") ? Grammar.TSX : Grammar.TYPESCRIPT;
    SourceFile best = SourceFile.parse(path, text, grammar);
    if (best.errors().isEmpty()) {
      return best;
    }
    String plain = simplified(best);
    // Flow's annotations in JavaScript are mostly TypeScript's.
    for (Grammar other : typed ? List.of(grammar) : List.of(grammar, Grammar.TSX)) {
      if (!best.errors().isEmpty() && (other != grammar || !plain.equals(text))) {
        SourceFile attempt = SourceFile.parse(path, plain, other);
        best = damage(attempt) < damage(best) ? attempt : best;
      }
    }
    return best;
  }

  private static String simplified(SourceFile source) {
    var text = new StringBuilder(source.text());
    // The grammars take an ampersand in JSX text for the start of an entity.
    source.errors().stream()
        .filter(error -> source.path().endsWith("x") && error.text().startsWith("&"))
        .forEach(error -> text.setCharAt(error.start(), ' '));
    // TypeScript's takes the comparison in `f(x < -3, y)` for type arguments, and not `x <+-3`.
    source.root().all("type_arguments").stream()
        .filter(types -> types.text().startsWith("< -") && !types.text().endsWith(">"))
        .forEach(types -> text.setCharAt(types.start() + 1, '+'));
    String blanked =
        UNREAD_SYNTAX.matcher(text).replaceAll(found -> found.group().replaceAll("\\S", " "));
    String renamed =
        Spellings.replace(
            NAME_LIST, blanked, list -> list.group().replaceAll("\\btype(?=\\s*[,}])", "typ_"));
    return IMPORTED_TYPE.matcher(renamed).replaceAll(found -> "_".repeat(found.group().length()));
  }

  private static long damage(SourceFile source) {
    return source.errors().stream().mapToLong(error -> 1L + error.end() - error.start()).sum();
  }
}
