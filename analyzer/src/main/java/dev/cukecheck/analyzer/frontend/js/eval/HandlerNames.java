package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.Members;
import dev.cukecheck.analyzer.frontend.js.handler.OuterNames;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Variable;
import dev.cukecheck.analyzer.suite.Code;
import java.util.List;
import java.util.Optional;

/** What the outer names of a handler mean, read from the variables that it closes over. */
record HandlerNames(Closure function, Value boundThis, Reassignments reassignments)
    implements OuterNames {

  @Override
  public Code.Name identify(String name) {
    if (name.equals("this") && !function.isArrow()) {
      Optional<JsObject> owner =
          boundThis instanceof JsObject object ? Optional.of(object) : function.home();
      return new Code.Name(name, owner.map(object -> "#" + object.born()).orElse(""));
    }
    Variable binding = function.environment().find(name);
    if (binding == null) {
      return new Code.Name(name, "");
    }
    String declared = binding.origin().map(Variable.Import::name).orElse(name);
    String variable = binding.origin().map(Variable.Import::module).orElse("#" + binding.born());
    if (!isStable(name, binding)) {
      return new Code.Name(name, variable);
    }
    return switch (binding.peek()) {
      case Unknown unknown when !unknown.module().isEmpty() ->
          new Code.Name(
              unknown.path().isEmpty() ? "default" : String.join(".", unknown.path()),
              unknown.module());
      case JsObject object -> new Code.Name(declared, "#" + object.born());
      case Registrar registrar -> new Code.Name(declared, registrar.framework().name());
      default -> new Code.Name(declared, variable);
    };
  }

  @Override
  public Optional<Code.Literal> constant(List<String> path) {
    Variable binding = function.environment().find(path.getFirst());
    if (binding == null || path.getFirst().equals("this") || !isStable(path.getFirst(), binding)) {
      return Optional.empty();
    }
    Value value = binding.peek();
    for (String key : path.subList(1, path.size())) {
      boolean fixed =
          value instanceof JsObject
              && !(value instanceof JsArray)
              && !reassignments.ofProperty(key);
      value = fixed ? Members.get(value, key) : ANY;
    }
    return literal(value);
  }

  @Override
  public boolean isImportedFrom(String name, List<String> specifiers) {
    Variable binding = function.environment().find(name);
    if (binding == null) {
      return false;
    }
    return (binding.peek() instanceof Unknown unknown && specifiers.contains(unknown.module()))
        || binding.origin().filter(from -> specifiers.contains(from.specifier())).isPresent();
  }

  private boolean isStable(String name, Variable binding) {
    return binding.isConstant() || !reassignments.ofVariable(name);
  }

  private static Optional<Code.Literal> literal(Value value) {
    Code.Literal.Type type =
        switch (value) {
          case Text _ -> Code.Literal.Type.STRING;
          case Value.Num _ -> Code.Literal.Type.NUMBER;
          case JsRegex _ -> Code.Literal.Type.REGEX;
          default -> Code.Literal.Type.OTHER;
        };
    // An undefined variable or property is there to be filled later.
    return value instanceof JsObject || value.isNullish()
        ? Optional.empty()
        : Text.known(value).map(text -> new Code.Literal(type, text));
  }
}
