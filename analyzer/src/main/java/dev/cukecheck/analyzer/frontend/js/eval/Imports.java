package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Links a module's import and export statements, before its body runs. */
record Imports(Interpreter interpreter, Script script, Environment environment, JsObject exports) {
  private static final String NAMESPACE = "*";

  /** A name that an import declares, and the export that it stands for. */
  record Name(String local, String exported) {}

  /** The names of an import clause, without those that are marked as types. */
  static List<Name> bindings(SyntaxNode clause) {
    var names = new ArrayList<Name>();
    for (SyntaxNode part : clause.children()) {
      switch (part.type()) {
        case "identifier" -> names.add(new Name(part.text(), "default"));
        case "namespace_import" ->
            part.children().forEach(name -> names.add(new Name(name.text(), NAMESPACE)));
        default -> names.addAll(specifiers(part));
      }
    }
    return names;
  }

  void link(List<SyntaxNode> body) {
    // A module's own exports are there before it imports anything, which cycles rely on.
    for (SyntaxNode statement : body) {
      if (statement.is("export_statement") && statement.child("=") == null) {
        exports.define("__esModule", TRUE);
        exportOwn(statement);
      }
    }
    for (SyntaxNode statement : body) {
      if (statement.is("import_statement") && !script.isErased(statement)) {
        importFrom(statement);
      } else if (statement.is("export_statement")
          && statement.field("source") != null
          && !script.isErased(statement)) {
        exportFrom(statement);
      }
    }
  }

  private static List<Name> specifiers(@Nullable SyntaxNode list) {
    var names = new ArrayList<Name>();
    for (SyntaxNode each : Nodes.children(list)) {
      if (each.child("type") == null
          && each.child("typeof") == null
          && each.field("name") != null) {
        String name = Nodes.name(each, "name");
        names.add(new Name(each.field("alias") == null ? name : Nodes.name(each, "alias"), name));
      }
    }
    return names;
  }

  private void exportOwn(SyntaxNode statement) {
    boolean isDefault = statement.child("default") != null;
    for (String name : Nodes.declaredNames(statement)) {
      exports.define(isDefault ? "default" : name, variable(name));
    }
    if (statement.field("source") == null) {
      specifiers(statement.child("export_clause"))
          .forEach(name -> exports.define(name.local(), variable(name.exported())));
    }
  }

  private Value variable(String name) {
    return new Value.Live(() -> environment.link(name));
  }

  private void importFrom(SyntaxNode statement) {
    SyntaxNode require = statement.child("import_require_clause");
    SyntaxNode clause = statement.child("import_clause");
    String specifier = Nodes.name(require == null ? statement : require, "source");
    List<Name> names =
        require != null
            ? Nodes.declaredNames(require.firstChild()).stream()
                .map(name -> new Name(name, NAMESPACE))
                .toList()
            : clause == null ? List.of() : bindings(clause);
    Value source =
        names.isEmpty()
            ? interpreter.modules.require(specifier, statement, clause == null)
            : interpreter.modules.importNames(specifier, statement);
    String module = interpreter.modules.identify(specifier, statement);
    for (Name name : names) {
      environment
          .declare(name.local(), imported(source, name.exported(), statement), true)
          .setOrigin(new Variable.Import(specifier, module, name.exported()));
    }
  }

  private void exportFrom(SyntaxNode statement) {
    Value source = interpreter.modules.importNames(Nodes.name(statement, "source"), statement);
    SyntaxNode namespace = statement.child("namespace_export");
    if (namespace != null) {
      namespace.children().forEach(name -> exports.define(name.text(), source));
    } else if (statement.child("*") != null) {
      exportAll(Values.current(source), statement);
    }
    for (Name name : specifiers(statement.child("export_clause"))) {
      exports.define(name.local(), imported(source, name.exported(), statement));
    }
  }

  private void exportAll(Value source, SyntaxNode statement) {
    if (source instanceof JsObject object) {
      object.keys().stream()
          .filter(key -> !key.equals("default") && !exports.hasOwn(key))
          .forEach(key -> exports.define(key, imported(source, key, statement)));
      object.others().ifPresent(exports::openTo);
    } else if (source instanceof Unknown unknown) {
      exports.openTo(unknown);
    }
  }

  /** An export that the module does not state itself. One that is missing is unknown. */
  private Value unstated(JsObject module, String name, SyntaxNode statement) {
    String specifier = Nodes.name(statement, "source");
    return module.get(name) == UNDEFINED
        ? Unknown.ofModule(interpreter.modules.identify(specifier, statement)).member(name)
        : module.get(name);
  }

  private Value imported(Value source, String name, SyntaxNode statement) {
    if (name.equals(NAMESPACE)) {
      return source;
    }
    if (source instanceof Value.Deferred) {
      return new Value.Deferred(() -> imported(Values.current(source), name, statement));
    }
    if (name.equals("default")
        && !(source instanceof JsObject module && module.hasOwn("__esModule"))) {
      return source;
    }

    if (source instanceof JsObject object
        && !(object.link(name).orElse(null) instanceof Value.Getter)) {
      return new Value.Live(
          () -> object.link(name).orElseGet(() -> unstated(object, name, statement)));
    }
    return interpreter
        .flow
        .computeWithin(
            Interpreter.STEPS_FOR_DATA, () -> interpreter.member(source, name, statement))
        .orElse(ANY);
  }
}
