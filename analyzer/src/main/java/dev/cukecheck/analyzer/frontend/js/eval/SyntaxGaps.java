package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.source.RegistrarNames;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reports syntax errors, and hides behind them only what they could have swallowed. */
final class SyntaxGaps {
  /** A wrapper or alias may have any name: a top-level call with a text and then a function. */
  private static final Pattern WRAPPER_CALL =
      Pattern.compile(
          "(?m)^[\\p{L}_$][\\p{L}\\d_$.]*+\\(\\s*+([\"'`/])[^\\n]{0,500}?\\1[a-z]*+\\s*+,\\s*+(?:async\\b|function\\b|\\(|\\w++\\s*+=>)");

  private static final Pattern NESTED_STEP = Pattern.compile("\\bStep\\s*\\(");
  private static final Pattern LOADING = Pattern.compile("\\b(import|require|export)\\b");
  private static final Set<String> ERASED =
      Set.of(
          "type_alias_declaration", "interface_declaration", "ambient_declaration", "import_type");

  private SyntaxGaps() {}

  /**
   * One gap for a file, at its first error; none for a helper that has no part in any step.
   *
   * @param chosen whether the user says that the file holds definitions
   */
  static Optional<Gap> of(SourceFile source, RegistrarNames names, boolean chosen) {
    List<SyntaxNode> errors = source.errors();
    if (errors.isEmpty()) {
      return Optional.empty();
    }
    SyntaxNode first = Collections.min(errors, Comparator.comparingInt(SyntaxNode::start));
    String cause =
        first.is("ERROR")
            ? "syntax error at `"
                + Words.shorten(first.text().lines().findFirst().orElse("").strip(), 40)
                + "`"
            : "syntax error: `" + first.type() + "` is missing";
    Gap gap =
        Gap.of(
            Gap.Kind.SYNTAX_ERROR,
            first.span(),
            source.causeOfErrors(cause),
            "Fix the syntax (TypeScript with JSX needs `.tsx`), or exclude the file. If the code is valid, acknowledge the gap.");
    for (SyntaxNode statement :
        source.root().is("ERROR") ? List.of(source.root()) : source.root().children()) {
      List<SyntaxNode> inside = errors.stream().filter(statement::encloses).toList();
      if (!ERASED.contains(statement.type()) && !inside.isEmpty()) {
        if (swallowsRegistration(statement, names)
            || inside.stream().map(SyntaxNode::text).anyMatch(LOADING.asPredicate())) {
          gap = gap.hidingDefinitionsOf(PartialText.UNKNOWN);
        }
        if (NESTED_STEP.matcher(statement.text()).find()) {
          gap = gap.hidingUses(PartialText.UNKNOWN);
        }
      }
    }
    boolean matters =
        chosen
            || gap.hidesDefinitionsOf() != null
            || gap.hidesUses() != null
            || mayRegister(source.text(), names);
    return Optional.of(gap).filter(_ -> matters);
  }

  /** An error in the handler of a registration that starts its statement costs no definition. */
  private static boolean swallowsRegistration(SyntaxNode statement, RegistrarNames names) {
    SyntaxNode call = statement.is("expression_statement") ? statement.firstChild() : null;
    List<SyntaxNode> arguments = Nodes.children(call == null ? null : call.field("arguments"));
    boolean patternIsIntact =
        arguments.size() > 1 && arguments.stream().noneMatch(argument -> argument.is("ERROR"));
    int from = patternIsIntact ? arguments.getFirst().end() : statement.start();
    return mayRegister(statement.file().text().substring(from, statement.end()), names);
  }

  private static boolean mayRegister(String code, RegistrarNames names) {
    return names.signsIn(code).registersInGlue() || WRAPPER_CALL.matcher(code).find();
  }
}
