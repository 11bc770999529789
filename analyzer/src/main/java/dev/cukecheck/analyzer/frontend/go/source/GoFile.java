package dev.cukecheck.analyzer.frontend.go.source;

import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A parsed file, with its imports and its top-level declarations. Immutable. */
public final class GoFile {
  private static final Pattern NEVER_BUILT =
      Pattern.compile("(?m)^//(?:go:| \\+)build ignore\\s*$");
  private static final Pattern VERSION = Pattern.compile("[/.]v\\d+$");
  private static final Pattern GO_AFFIX = Pattern.compile("^go-|[-.]go$");

  private final boolean everBuilt;
  private final SourceFile source;
  private final List<Import> imports = new ArrayList<>();
  private final Map<String, List<GoPackages.Declaration>> declarations = new HashMap<>();
  private final String packageName;

  /**
   * An import. The alias is empty where none is written.
   *
   * @param usualName the name that it brings in, if the package is named after its path as usual
   */
  public record Import(String alias, String path, String usualName) {
    static Import of(SyntaxNode spec) {
      String alias = spec.textOf("name");
      String path = GoLiterals.text(spec.textOf("path"));
      String last = RootPaths.name(VERSION.matcher(path).replaceFirst(""));
      return new Import(
          alias, path, alias.isEmpty() ? GO_AFFIX.matcher(last).replaceFirst("") : alias);
    }
  }

  GoFile(String path, String text) {
    source = SourceFile.parse(path, text, Grammar.GO);
    SyntaxNode clause = source.root().child("package_clause");
    packageName = clause == null ? "" : clause.children().getLast().text();
    source.root().descend(this::index);
    everBuilt = !NEVER_BUILT.matcher(text).find();
  }

  boolean isEverBuilt() {
    return everBuilt;
  }

  private boolean index(SyntaxNode node) {
    switch (node.type()) {
      case "import_spec" -> imports.add(Import.of(node));
      case "function_declaration", "var_spec", "const_spec", "type_spec", "type_alias" ->
          Nodes.names(node).forEach(name -> declare(name, node));
      case "method_declaration" ->
          Nodes.parameters(node, "receiver")
              .forEach(
                  self -> declare(Nodes.typeName(self.type()) + "." + node.textOf("name"), node));
      default -> {
        return true;
      }
    }
    return false;
  }

  private void declare(String name, SyntaxNode node) {
    declarations
        .computeIfAbsent(name, _ -> new ArrayList<>())
        .add(new GoPackages.Declaration(this, node));
  }

  public SourceFile source() {
    return source;
  }

  public String path() {
    return source.path();
  }

  public String folder() {
    return RootPaths.parent(path());
  }

  String packageName() {
    return packageName;
  }

  public boolean isTest() {
    return path().endsWith("_test.go");
  }

  public List<Import> imports() {
    return List.copyOf(imports);
  }

  /** What declares a name, or a method as {@code Type.name}. */
  public List<GoPackages.Declaration> declarationsOf(String name) {
    return List.copyOf(declarations.getOrDefault(name, List.of()));
  }

  /** The functions, methods and variables, in source order. */
  List<GoPackages.Declaration> members() {
    Set<String> types = Set.of("function_declaration", "method_declaration", "var_spec");
    return source.root().outermost(node -> types.contains(node.type())).stream()
        .map(node -> new GoPackages.Declaration(this, node))
        .toList();
  }
}
