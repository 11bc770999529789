package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.FALSE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.SETTING;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.TRUE;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;

import dev.cukecheck.analyzer.frontend.go.eval.Value.Func;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Imported;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Text;
import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.go.source.GoLiterals;
import dev.cukecheck.analyzer.frontend.go.source.GoPackages;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Budget;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Evaluates the expressions of one program. Statements and calls have classes of their own. */
public final class Interpreter {
  private static final long PROGRAM_STEPS = 20_000_000;
  private static final long STEPS_PER_TASK = 2_000_000;
  private static final int MAX_DEPTH = 600;

  final GoPackages packages;
  final Host host;
  final Budget budget = new Budget(PROGRAM_STEPS, MAX_DEPTH);
  final Branches branches = new Branches();
  final Set<GoFile> reached = new LinkedHashSet<>();
  final Names names = new Names(this);
  final Types types = new Types(this);
  final Statements statements = new Statements(this);
  final Calls calls = new Calls(this);
  final Library library;
  final Operators operators;

  /**
   * Whether the code runs later, when the fields and collections that it reads may have changed.
   */
  boolean deferred;

  /** For a program that starts in a folder. */
  public Interpreter(GoPackages packages, Host host, String folder) {
    this.packages = packages;
    this.host = host;
    library = new Library(this, folder);
    operators = new Operators(library);
  }

  /** Runs a task with a budget of its own, and under no condition. Empty if that runs out. */
  public <T> Optional<T> run(Supplier<T> task) {
    String outer = branches.condition;
    branches.condition = "";
    try {
      return budget.separately(STEPS_PER_TASK, task);
    } finally {
      branches.condition = outer;
    }
  }

  /** Calls a function now. A parameter without an argument is known only by its type. */
  public Value call(Value function, List<Value> arguments, SyntaxNode at, Environment scope) {
    return calls.dispatch(function, new Host.Call(at, arguments, scope));
  }

  /** What a function gives whenever it is called. What it assigns is not taken for certain. */
  public Value callLater(Func function, List<Value> arguments) {
    var results = new ArrayList<Value>();
    deferred = true;
    try {
      SyntaxNode node = function.node();
      branches.maybe(
          node, () -> run(() -> calls.enter(function, arguments, node)).ifPresent(results::add));
      return results.isEmpty() ? UNKNOWN : results.getFirst();
    } finally {
      deferred = false;
    }
  }

  /** An object of the host's library. */
  public Struct object(String path, String name) {
    return new Struct(new Type.Foreign(path, name), branches.current, false);
  }

  /** Lets a field also hold what a command line may say. */
  public void maySet(Struct struct, String name) {
    Variable field = types.field(struct, name);
    branches.assign(field, Value.oneOf(Stream.of(field.value, SETTING)));
  }

  public Type typeOf(@Nullable SyntaxNode written, Environment scope) {
    return types.resolve(written, scope);
  }

  /** Names the undecided branch that is being taken; empty if there is none. */
  public String condition() {
    return branches.condition;
  }

  /** The calls that are under way, the innermost first. */
  public List<SyntaxNode> activeCalls() {
    return List.copyOf(calls.sites);
  }

  /** The files whose code has been evaluated. */
  public Set<GoFile> reached() {
    return reached;
  }

  /** A path as seen from the root; empty if it is not known. */
  public Optional<String> inRoot(String path) {
    return library.inRoot(path);
  }

  /** The import or the constant that a name of a package stands for; else it is unknown. */
  public Value constant(String name, Environment scope) {
    boolean isFixed =
        names.imported(name, scope.file()) != null
            || names.declarations(names.holder(name, scope.file()), name).stream()
                .anyMatch(one -> one.node().is("const_spec"));
    return isFixed ? names.lookUp(name, scope) : UNKNOWN;
  }

  boolean isHosted(Struct struct) {
    return struct.type instanceof Type.Foreign type && host.owns(type.path());
  }

  Value read(Variable field) {
    return deferred ? field.value.map(one -> one.isScalar() ? UNKNOWN : one) : field.value;
  }

  public Value evaluate(@Nullable SyntaxNode node, Environment scope) {
    if (node == null) {
      return UNKNOWN;
    }
    budget.enter();
    Value value =
        switch (node.type()) {
          case "raw_string_literal", "interpreted_string_literal" ->
              new Text(GoLiterals.text(node.text()), node);
          case "int_literal" ->
              node.text().matches("0|[1-9]\\d{0,17}")
                  ? new Int(Long.parseLong(node.text()))
                  : UNKNOWN;
          case "true" -> TRUE;
          case "false" -> FALSE;
          case "nil" -> NIL;
          case "identifier", "type_identifier" -> names.lookUp(node.text(), scope);
          case "selector_expression", "qualified_type" ->
              select(owner(node.children().getFirst(), scope), node.children().getLast().text());
          case "call_expression" -> calls.evaluate(node, scope);
          case "func_literal" -> new Func(node, scope, NIL);
          case "composite_literal" ->
              types.literal(
                  types.resolve(node.field("type"), scope), node.children().getLast(), scope);
          case "unary_expression" ->
              evaluate(node.field("operand"), scope)
                  .map(one -> Operators.unary(node.textOf("operator"), one));
          case "binary_expression" ->
              operators.binary(
                  node.textOf("operator"),
                  evaluate(node.field("left"), scope),
                  evaluate(node.field("right"), scope));
          case "index_expression" ->
              Operators.index(
                  evaluate(node.field("operand"), scope), evaluate(node.field("index"), scope));
          case "parenthesized_expression",
              "variadic_argument",
              "type_assertion_expression",
              "type_instantiation_expression",
              "generic_type" ->
              evaluate(node.firstChild(), scope);
          case "type_conversion_expression" -> conversion(node, scope);
          default -> UNKNOWN;
        };
    budget.leave();
    return value;
  }

  /** The values for some names, from as many expressions or from the results of one. */
  List<Value> values(List<SyntaxNode> nodes, int count, Environment scope) {
    if (nodes.size() == count) {
      return nodes.stream().map(node -> evaluate(node, scope)).toList();
    }
    boolean isCall = nodes.size() == 1 && nodes.getFirst().is("call_expression");
    Value all = nodes.isEmpty() ? UNKNOWN : evaluate(nodes.getFirst(), scope);
    BiFunction<Value, Integer, Value> pick =
        (one, i) ->
            one instanceof Items results && isCall && results.values().size() == count
                ? results.values().get(i)
                : i == 0 ? one : UNKNOWN;
    return IntStream.range(0, count).mapToObj(i -> all.map(one -> pick.apply(one, i))).toList();
  }

  /** What stands before a dot. */
  Value owner(SyntaxNode node, Environment scope) {
    Value value =
        node.is("package_identifier") ? names.lookUp(node.text(), scope) : evaluate(node, scope);
    return node.is("identifier") && value instanceof Value.External
        ? Objects.requireNonNullElse(names.importedByClause(node.text(), scope.file()), value)
        : value;
  }

  Value select(Value owner, String name) {
    // A program that works takes no field of nil.
    return Value.oneOf(
        owner.alternatives().stream().filter(one -> one != NIL).map(one -> member(one, name)));
  }

  private Value member(Value owner, String name) {
    if (owner instanceof Imported from) {
      return names.member(from, name);
    }
    Struct struct = owner.struct();
    Value found = struct == null ? null : types.member(struct, name, 0);
    return found == null ? new Value.Method(owner, name) : found;
  }

  /** The grammar can't tell the call of a generic function from a conversion. */
  private Value conversion(SyntaxNode node, Environment scope) {
    Value operand = evaluate(node.field("operand"), scope);
    SyntaxNode type = node.children().getFirst();
    return type.is("generic_type")
        ? call(evaluate(type, scope), List.of(operand), node, scope)
        : operand;
  }

  /** Declares the names of a {@code var} or {@code const} in a block. */
  void declare(SyntaxNode spec, Environment scope) {
    List<String> declared = Nodes.names(spec);
    List<Value> values =
        spec.field("value") == null
            ? declared.stream().map(_ -> types.zero(spec.field("type"), scope, false)).toList()
            : values(spec.childrenOf("value"), declared.size(), scope);
    for (int i = 0; i < declared.size(); i++) {
      scope.variables.put(declared.get(i), branches.variable(values.get(i)));
    }
  }

  void assign(SyntaxNode target, Value value, Environment scope) {
    switch (target.type()) {
      case "identifier" -> {
        Variable local = scope.find(target.text());
        set(
            local != null || target.text().equals("_")
                ? local
                : names.variable(names.holder(target.text(), scope.file()), target.text()),
            value);
      }
      case "selector_expression" -> {
        String name = target.textOf("field");
        for (Value owner : owner(target.children().getFirst(), scope).alternatives()) {
          Struct struct = owner.struct();
          host.assigned(owner, name, target);
          set(
              owner instanceof Imported from
                  ? names.variable(from, name)
                  : struct == null ? null : types.field(struct, name),
              value);
        }
      }
      case "index_expression" -> {
        SyntaxNode container = target.children().getFirst();
        if (evaluate(container, scope) instanceof Value.Table(Variable entries)) {
          Value entry = new Items(List.of(evaluate(target.field("index"), scope), value));
          set(entries, library.append(entries.value, List.of(entry)));
        } else {
          assign(container, UNKNOWN, scope);
        }
      }
      case "unary_expression", "parenthesized_expression" ->
          assign(target.children().getLast(), value, scope);
      default -> {}
    }
  }

  private void set(@Nullable Variable variable, Value value) {
    if (variable != null) {
      branches.assign(variable, value);
    }
  }
}
