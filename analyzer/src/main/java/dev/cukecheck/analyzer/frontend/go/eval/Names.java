package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Value.Imported;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages.Declaration;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names of packages. Each is evaluated when it is first needed. */
final class Names {
  private static final long STEPS_PER_VARIABLE = 200_000;
  private static final Imported BUILT_IN = new Imported("", null);
  private static final Set<String> PREDECLARED =
      Set.of("append", "len", "make", "new", "panic", "string", "int", "bool", "error", "any");

  private final Interpreter go;
  private final Map<Map.Entry<GoPackages.Id, String>, Variable> variables = new HashMap<>();

  Names(Interpreter go) {
    this.go = go;
  }

  Value lookUp(String name, Environment scope) {
    Variable local = scope.find(name);
    if (local != null) {
      return local.value;
    }
    Imported imported = imported(name, scope.file());
    return imported != null ? imported : member(holder(name, scope.file()), name);
  }

  Value member(Imported from, String name) {
    Variable variable = variable(from, name);
    return variable == null ? new Value.External(from.path(), name) : variable.value;
  }

  /** The package that a file knows by this name. */
  @Nullable Imported imported(String name, GoFile file) {
    return file.imports().stream()
        .filter(one -> one.usualName().equals(name))
        .findFirst()
        .map(one -> open(one, file))
        .orElse(null);
  }

  /** The package that declares a bare name: the file's own, or one that it imports with a dot. */
  Imported holder(String name, GoFile file) {
    var own = new Imported("", GoPackages.Id.of(file));
    if (PREDECLARED.contains(name) || !declarations(own, name).isEmpty()) {
      return own;
    }
    Imported likeliest = BUILT_IN;
    for (GoFile.Import one : file.imports()) {
      Imported from = one.alias().equals(".") ? open(one, file) : BUILT_IN;
      if (!declarations(from, name).isEmpty()) {
        return from;
      }
      likeliest = go.host.owns(from.path()) ? from : likeliest;
    }
    return likeliest;
  }

  /** An import whose package is not named after its folder. */
  @Nullable Imported importedByClause(String name, GoFile file) {
    return file.imports().stream()
        .filter(one -> one.alias().isEmpty())
        .map(one -> open(one, file))
        .filter(one -> one.sources() != null && one.sources().name().equals(name))
        .findFirst()
        .orElse(null);
  }

  private Imported open(GoFile.Import one, GoFile file) {
    return new Imported(
        one.path(),
        go.host.owns(one.path()) || Library.knows(one.path()) || isFarFromSteps(one, file)
            ? null
            : go.packages.resolve(one.path(), file).orElse(null));
  }

  /** What a library without steps takes from other authors. That is most of a vendor folder. */
  private boolean isFarFromSteps(GoFile.Import one, GoFile file) {
    return GoPackages.isVendored(file.path())
        && !file.path().contains("vendor/" + one.path().replaceFirst("^([^/]+/[^/]+).*", "$1/"))
        && file.imports().stream().noneMatch(other -> go.host.owns(other.path()));
  }

  List<Declaration> declarations(Imported from, String name) {
    return from.sources() == null ? List.of() : go.packages.declarations(from.sources(), name);
  }

  @Nullable Variable variable(Imported from, String name) {
    List<Declaration> found = declarations(from, name);
    if (found.isEmpty()) {
      return null;
    }
    var key = Map.entry(GoPackages.Id.of(found.getFirst().file()), name);
    Variable variable = variables.get(key);
    if (variable == null) {
      variable = new Variable(UNKNOWN, 0);
      variables.put(key, variable);
      Supplier<Value> any = () -> Value.oneOf(found.stream().map(one -> initial(one, name)));
      variable.value =
          go.budget.separately(STEPS_PER_VARIABLE, () -> go.branches.outside(any)).orElse(UNKNOWN);
    }
    return variable;
  }

  private Value initial(Declaration declaration, String name) {
    SyntaxNode node = declaration.node();
    var scope = new Environment(declaration.file());
    go.reached.add(declaration.file());
    if (node.is("function_declaration")) {
      return new Value.Func(declaration, Value.Plain.NIL);
    }
    if (node.is("type_spec") || node.is("type_alias")) {
      return new Value.External("", "string");
    }
    if (node.textOf("type").equals("embed.FS")) {
      return Library.embedded(declaration.file().folder());
    }
    List<String> names = Nodes.names(node);
    Value value =
        node.field("value") == null
            ? go.types.zero(node.field("type"), scope, false)
            : go.values(node.childrenOf("value"), names.size(), scope).get(names.indexOf(name));
    // Any function may change a variable, and not all are followed.
    return node.is("const_spec")
        ? value
        : switch (value) {
          case Items items -> new Items(items.values(), true);
          case Value.Table table when table.entries().value instanceof Items items ->
              new Value.Table(go.branches.variable(new Items(items.values(), true)));
          case Value.Plain.TRUE, Value.Plain.FALSE -> UNKNOWN;
          case Value.Int _ -> UNKNOWN;
          case Value.Plain.NIL ->
              node.textOf("type").startsWith("func(")
                      && !go.packages.maySet(declaration.file(), name)
                  ? value
                  : go.types.zero(node.field("type"), scope, true);
          default -> node.field("value") == null && value.struct() == null ? UNKNOWN : value;
        };
  }
}
