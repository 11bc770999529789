package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Type.Declared;
import dev.cukecheck.analyzer.frontend.go.eval.Type.Foreign;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves types, makes their values, and finds their fields and methods. */
record Types(Interpreter go) {
  private static final Type NONE = new Foreign("", "");
  private static final int MAX_EMBEDDING = 4;

  Type resolve(@Nullable SyntaxNode written, Environment scope) {
    SyntaxNode node = Nodes.bare(written);
    if (node == null) {
      return NONE;
    }
    go.budget.enter();
    Type type =
        switch (node.type()) {
          case "type_identifier", "identifier" -> named(node.text(), scope);
          case "qualified_type", "selector_expression" -> {
            Value.Imported from =
                go.names.imported(node.children().getFirst().text(), scope.file());
            yield from == null ? NONE : member(from, node.children().getLast().text());
          }
          default -> new Declared(node, scope, null, "");
        };
    go.budget.leave();
    return type;
  }

  private Type named(String name, Environment scope) {
    for (Environment block = scope; block != null; block = block.parent) {
      if (block.types.containsKey(name)) {
        return resolve(block.types.get(name), block);
      }
    }
    return member(go.names.holder(name, scope.file()), name);
  }

  private Type member(Value.Imported from, String name) {
    GoPackages.Id home = from.sources();
    List<GoPackages.Declaration> found =
        home == null ? List.of() : go.packages.declarations(home, name);
    if (found.isEmpty()) {
      return new Foreign(from.path(), name);
    }
    SyntaxNode spec = found.getFirst().node();
    Type type = resolve(spec.field("type"), new Environment(found.getFirst().file()));
    return spec.is("type_spec") && type instanceof Declared declared
        ? new Declared(declared.shape(), declared.scope(), home, name)
        : type;
  }

  /**
   * The value of a variable that was not assigned.
   *
   * @param open whether code that was not followed may have assigned it
   */
  Value zero(@Nullable SyntaxNode written, Environment scope, boolean open) {
    boolean pointer = written != null && written.is("pointer_type");
    if (pointer && !open) {
      return NIL;
    }
    Type type = resolve(written, scope);
    Value value =
        switch (type) {
          case Foreign(String path, String _) when go.host.owns(path) ->
              new Struct(type, go.branches.current, open);
          case Foreign(String path, String name) when path.isEmpty() && !open ->
              switch (name) {
                case "string" -> new Value.Text("");
                case "bool" -> Value.Plain.FALSE;
                case "int" -> new Value.Int(0);
                default -> UNKNOWN;
              };
          case Foreign _ -> UNKNOWN;
          case Declared declared ->
              switch (declared.shape().type()) {
                case "struct_type" -> new Struct(type, go.branches.current, open);
                case "slice_type" -> new Items(List.of(), open);
                case "map_type" ->
                    new Value.Table(go.branches.variable(new Items(List.of(), open)));
                default -> open ? UNKNOWN : NIL;
              };
        };
    return pointer && value instanceof Struct struct ? new Value.Pointer(struct) : value;
  }

  /** The value of a composite literal's body. */
  Value literal(Type type, SyntaxNode body, Environment scope) {
    SyntaxNode shape = type instanceof Declared declared ? declared.shape() : null;
    boolean keyed = body.children().isEmpty() || body.child("keyed_element") != null;
    boolean isStruct = shape == null ? keyed : shape.is("struct_type");
    var struct = new Struct(type, go.branches.current, false);
    var items = new ArrayList<Value>();
    List<String> order = List.copyOf(fieldsOf(type).keySet());
    for (SyntaxNode element : body.children()) {
      SyntaxNode key = element.field("key");
      SyntaxNode written = key == null ? element : element.field("value");
      Value value = element(written == null ? null : written.firstChild(), type, scope);
      if (isStruct) {
        int position = struct.fields.size();
        String name = key != null ? key.text() : position < order.size() ? order.get(position) : "";
        struct.fields.put(name, go.branches.variable(value));
      } else {
        items.add(
            key == null ? value : new Items(List.of(go.evaluate(key.firstChild(), scope), value)));
      }
    }
    if (!isStruct) {
      return shape != null && shape.is("map_type")
          ? new Value.Table(go.branches.variable(new Items(items)))
          : items.isEmpty() || !keyed ? new Items(items) : UNKNOWN;
    }
    if (go.isHosted(struct)) {
      go.host.created(struct, body);
    }
    return struct;
  }

  /** An element may leave out its type. */
  private Value element(@Nullable SyntaxNode node, Type of, Environment scope) {
    if (node == null || !node.is("literal_value") || !(of instanceof Declared container)) {
      return go.evaluate(node, scope);
    }
    SyntaxNode written = container.shape().children().getLast();
    Value value = literal(resolve(written, container.scope()), node, scope);
    return written.is("pointer_type") && value instanceof Struct struct
        ? new Value.Pointer(struct)
        : value;
  }

  /** A field or a bound method, be it that of an embedded field; null if there is none. */
  @Nullable Value member(Struct struct, String name, int depth) {
    if (struct.fields.containsKey(name) || fieldsOf(struct.type).containsKey(name)) {
      return go.read(field(struct, name));
    }
    if (struct.type instanceof Declared(_, _, GoPackages.Id home, String owner) && home != null) {
      List<GoPackages.Declaration> methods = go.packages.declarations(home, owner + "." + name);
      if (!methods.isEmpty()) {
        return Value.oneOf(methods.stream().map(one -> new Func(one, new Value.Pointer(struct))));
      }
    }
    Value foreign = null;
    for (Map.Entry<String, SyntaxNode> declared : fieldsOf(struct.type).entrySet()) {
      if (declared.getValue().field("name") == null && depth < MAX_EMBEDDING) {
        Value embedded = field(struct, declared.getKey()).value;
        Struct inner = embedded.struct();
        Value found = inner == null ? null : member(inner, name, depth + 1);
        if (found != null) {
          return found;
        }
        foreign = inner != null && go.isHosted(inner) ? new Value.Method(embedded, name) : foreign;
      }
    }
    return foreign;
  }

  Variable field(Struct struct, String name) {
    Variable field = struct.fields.get(name);
    if (field == null) {
      SyntaxNode declared = fieldsOf(struct.type).get(name);
      Value zero =
          declared != null && struct.type instanceof Declared type
              ? go.branches.outside(() -> zero(declared.field("type"), type.scope(), struct.open))
              : struct.get(name);
      field = new Variable(zero, struct.branch);
      struct.fields.put(name, field);
    }
    return field;
  }

  private static Map<String, SyntaxNode> fieldsOf(Type type) {
    var fields = new LinkedHashMap<String, SyntaxNode>();
    if (type instanceof Declared declared && declared.shape().is("struct_type")) {
      for (SyntaxNode field : declared.shape().outermost(node -> node.is("field_declaration"))) {
        List<String> names = Nodes.names(field);
        (names.isEmpty() ? List.of(Nodes.typeName(field.field("type"))) : names)
            .forEach(name -> fields.put(name, field));
      }
    }
    return fields;
  }
}
