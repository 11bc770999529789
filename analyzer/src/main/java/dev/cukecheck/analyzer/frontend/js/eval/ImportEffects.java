package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells whether an import does more than bring in names, as when its module sets a variable. */
final class ImportEffects {
  private static final Pattern DECLARATION =
      Pattern.compile(
          ".*_declaration|(?:import|export|empty)_statement|function_signature|hash_bang_line");
  private static final Pattern INERT_STATEMENT =
      Pattern.compile("(?:module\\.exports|exports)(?:\\.\\w+)?\\s*=|['\"]use strict");
  private static final Pattern TYPES_ONLY = Pattern.compile("(?:im|ex)port\\s+type\\b");

  /** How packages name the entry points that are loaded for their effect. */
  private static final Pattern SETUP_ENTRY = Pattern.compile("/(?:config|register|auto)\\b");

  private final Workspace workspace;
  private final SourceSyntax syntax;
  private final ModuleResolver resolver;
  private final Set<String> seen = new HashSet<>();

  ImportEffects(Workspace workspace, SourceSyntax syntax) {
    this.workspace = workspace;
    this.syntax = syntax;
    resolver = new ModuleResolver(workspace, _ -> false);
  }

  /** The statement as one that only loads its module; empty if that has no effect. */
  Optional<String> withoutNames(SyntaxNode statement) {
    String end = statement.text().endsWith(";") ? ";" : "";
    return modulesOf(statement).stream()
        .findFirst()
        .filter(this::hasEffect)
        .map(SyntaxNode::text)
        .map(name -> statement.is("import_statement") ? "import " + name : "require(" + name + ")")
        .map(load -> load + end);
  }

  /** The specifiers, as literals, that a statement loads when its file is loaded. */
  private static List<SyntaxNode> modulesOf(SyntaxNode statement) {
    SyntaxNode source = statement.field("source");
    if (source != null) {
      return TYPES_ONLY.matcher(statement.text()).lookingAt() ? List.of() : List.of(source);
    }
    return statement
        .outermost(node -> node.is("statement_block") || node.textOf("function").equals("require"))
        .stream()
        .flatMap(call -> call.childrenOf("arguments").stream())
        .filter(argument -> argument.is("string"))
        .toList();
  }

  private boolean hasEffect(SyntaxNode specifier) {
    String name = specifier.text().substring(1, specifier.text().length() - 1);
    return switch (resolver.resolve(name, specifier.file().path())) {
      case Resolution.External _ -> SETUP_ENTRY.matcher(name).find();
      case Resolution.Unresolved _ -> true;
      case Resolution.File(String path) ->
          Scripts.isScript(path)
              && seen.add(path)
              && (workspace.whyUnreadable(path).isPresent()
                  || syntax.parse(workspace, path).root().children().stream().anyMatch(this::acts));
    };
  }

  private boolean acts(SyntaxNode statement) {
    boolean declares =
        DECLARATION.matcher(statement.type()).matches()
            || INERT_STATEMENT.matcher(statement.text()).lookingAt();
    return !declares
        || (statement.is("import_statement") && statement.children().size() == 1)
        || statement.anyMatch(node -> node.is("decorator"))
        || modulesOf(statement).stream().anyMatch(this::hasEffect);
  }
}
