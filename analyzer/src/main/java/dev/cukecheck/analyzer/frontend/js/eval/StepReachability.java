package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.source.RegistrarNames;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells whether a piece of code could reach a function that registers or runs steps. */
final class StepReachability {
  /** No variable has this name: what {@code this} is depends on the kind of function. */
  private static final String THIS = "%this";

  private final RegistrarNames registrars;
  private final Map<SyntaxNode, Mentions> mentions = new HashMap<>();
  private final IdentityHashMap<Value, Boolean> verdicts = new IdentityHashMap<>();

  private final IdentityHashMap<Value, Boolean> provisionalVerdicts = new IdentityHashMap<>();

  StepReachability(RegistrarNames registrars) {
    this.registrars = registrars;
  }

  /** For code that is still loading. */
  boolean of(SyntaxNode code, Environment environment) {
    var scratch = new IdentityHashMap<Value, Boolean>();
    return mentionsIn(code).hasRegistrarName
        || named(code, environment).stream().anyMatch(value -> search(value, scratch));
  }

  /** A quick answer for a value of a module that is loading, which later code may prove wrong. */
  boolean soFar(Value value) {
    return search(value, provisionalVerdicts);
  }

  /** For a value of a module that has loaded, so that the answer can be kept. */
  boolean of(Value value) {
    return search(value, verdicts);
  }

  private boolean search(Value start, IdentityHashMap<Value, Boolean> known) {
    if (!mayHoldRegistrar(start)) {
      return false;
    }
    var reachedFrom = new IdentityHashMap<Value, Value>();
    reachedFrom.put(start, UNDEFINED);
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Value value = open.pop();
      Boolean verdict = known.get(value);
      if (verdict == null ? namesRegistrar(value) : verdict) {
        for (Value step = value; step != null && step != UNDEFINED; step = reachedFrom.get(step)) {
          known.put(step, true);
        }
        return true;
      }
      for (Value next : verdict == null ? successors(value) : List.<Value>of()) {
        if (mayHoldRegistrar(next) && reachedFrom.putIfAbsent(next, value) == null) {
          open.add(next);
        }
      }
    }
    reachedFrom.keySet().forEach(value -> known.put(value, false));
    return false;
  }

  private static boolean mayHoldRegistrar(Value value) {
    return value instanceof JsObject
        || value instanceof Registrar
        || !Values.contents(value).isEmpty();
  }

  private boolean namesRegistrar(Value value) {
    return switch (value) {
      case Registrar registrar -> !(registrar.export() instanceof Export.DefineHook);
      case Closure function -> mentionsIn(function.node()).hasRegistrarName;
      default -> false;
    };
  }

  private List<Value> successors(Value value) {
    var successors = new ArrayList<>(Values.contents(value));
    if (value instanceof Closure function) {
      successors.addAll(named(function.node(), function.environment()));
      if (mentionsIn(function.node()).names.contains(THIS)) {
        successors.add(
            function.isArrow()
                ? function.environment().valueOf("this")
                : function.home().map(Value.class::cast).orElse(ANY));
      }
    }
    return successors;
  }

  private List<Value> named(SyntaxNode code, Environment environment) {
    var values = new ArrayList<Value>();
    for (String name : mentionsIn(code).names) {
      Variable variable = environment.find(name);
      if (variable != null) {
        values.add(variable.peek());
      }
    }
    return values;
  }

  private Mentions mentionsIn(SyntaxNode code) {
    return mentions.computeIfAbsent(
        code,
        _ -> {
          var found = new Mentions();
          code.descend(found::note);
          return found;
        });
  }

  /** The names in some code, shadowed ones included, and whether one is a registrar's. */
  private final class Mentions {
    final Set<String> names = new LinkedHashSet<>();
    boolean hasRegistrarName;

    /** Says whether to look below the node too. */
    boolean note(SyntaxNode node) {
      switch (node.type()) {
        case "identifier", "shorthand_property_identifier" -> names.add(checkedName(node));
        case "property_identifier",
            "private_property_identifier",
            "shorthand_property_identifier_pattern",
            "statement_identifier",
            "nested_identifier" ->
            checkedName(node);
        case "this", "super" -> names.add(THIS);
        default -> {}
      }
      return !node.is("decorator");
    }

    private String checkedName(SyntaxNode node) {
      String name = node.text();
      // Step is a common name for other things.
      hasRegistrarName |=
          registrars.isRegistrar(name)
              || name.equals(RegistrarNames.WORLD_RUNS_STEP)
              || (name.equals("Step") && "function".equals(node.fieldName()));
      return name;
    }
  }
}
