package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.Value.BoundMethod;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Symbol;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares classes, modules and methods, and answers the calls that change them. */
record ModuleDeclarations(Interpreter interpreter) {

  static String qualified(RubyObject outer, String name) {
    return outer.name().isEmpty() ? name : outer.name() + "::" + name;
  }

  Value declaration(SyntaxNode node, Frame frame) {
    RubyObject module =
        node.is("singleton_class")
            ? singletonOf(interpreter.evaluate(node.field("value"), frame), node)
            : open(Nodes.required(node, "name"), frame);
    interpreter.listener.opened(module, node);
    for (SyntaxNode written : Nodes.childrenOf(node, "superclass")) {
      Value superclass = interpreter.evaluate(written, frame);
      module.inherit(superclass);
      module
          .singleton()
          .inherit(superclass instanceof RubyObject known ? known.singleton() : superclass);
      callHook(
          superclass, "inherited", module, new Call(node, frame, UNKNOWN, "", Arguments.ANY, NIL));
    }
    return interpreter.evaluate(node.field("body"), frame.forModule(module));
  }

  private RubyObject singletonOf(Value owner, SyntaxNode node) {
    RubyObject object = asModule(owner);
    interpreter.listener.opened(object, node);
    return object.singleton();
  }

  /** A module to stand for a value, so that what is added to one out of sight has a place. */
  private static RubyObject asModule(Value value) {
    return switch (value) {
      case RubyObject object -> object;
      case External(String name) -> new RubyObject(name, "");
      default -> RubyObject.anonymous();
    };
  }

  private RubyObject open(SyntaxNode written, Frame frame) {
    String name = written.is("constant") ? written.text() : written.textOf("name");
    RubyObject outer = asModule(interpreter.variables.holderOf(written, frame));
    String wholeName = qualified(outer, name);
    if (outer.own(name) instanceof RubyObject existing) {
      return existing;
    }
    if (wholeName.equals("Object") || wholeName.equals("Kernel")) {
      return interpreter.object;
    }
    var module = new RubyObject(wholeName, frame.file().path());
    outer.slot(name).value = module;
    return module;
  }

  Value method(SyntaxNode node, Frame frame) {
    String name = node.textOf("name");
    RubyObject owner =
        node.is("method")
            ? frame.nesting().getFirst()
            : singletonOf(interpreter.evaluate(node.field("object"), frame), node);
    define(owner, name, interpreter.functions.create(node, frame, Closure.Kind.METHOD), node);
    return new Symbol(name);
  }

  /** {@code alias} and {@code undef}. */
  Value renaming(SyntaxNode node, Frame frame) {
    List<String> names =
        node.children().stream().map(name -> name.text().replaceFirst("^:", "")).toList();
    RubyObject owner = frame.nesting().getFirst();
    if (node.is("alias")) {
      alias(owner, names.getFirst(), names.getLast(), node);
    } else {
      names.forEach(name -> define(owner, name, UNKNOWN, node));
    }
    return NIL;
  }

  private void alias(RubyObject owner, String name, String original, SyntaxNode node) {
    Value receiver = owner == interpreter.main.singleton() ? interpreter.main : UNKNOWN;
    define(
        owner,
        name,
        requireNonNullElse(owner.instanceMethod(original), new BoundMethod(receiver, original)),
        node);
  }

  private void define(RubyObject owner, String name, Value method, SyntaxNode node) {
    interpreter.listener.redefined(owner, name, node);
    owner.define(name, method);
  }

  @Nullable Value call(RubyObject self, Call call) {
    RubyObject module = self == interpreter.main ? interpreter.object : self;
    String name = call.argument(0).spelling();
    List<Value> arguments = call.arguments().values();
    switch (call.name()) {
      case "include", "prepend" ->
          arguments.forEach(mixin -> mixIn(mixin, module, "included", call));
      case "extend" -> arguments.forEach(mixin -> mixIn(mixin, self.singleton(), "extended", call));
      case "module_function" -> self.singleton().inherit(self);
      case "define_method" -> defineFromBlock(module, name, call);
      case "define_singleton_method" -> defineFromBlock(self.singleton(), name, call);
      case "alias_method" -> alias(module, name, call.argument(1).spelling(), call.node());
      case "remove_method", "undef_method" -> define(module, name, UNKNOWN, call.node());
      case "attr_reader", "attr_writer", "attr_accessor" -> {
        for (Value attribute : arguments) {
          module.define(attribute.spelling(), new Symbol("@" + attribute.spelling()));
          module.define(attribute.spelling() + "=", new Symbol("@" + attribute.spelling()));
        }
      }
      case "const_set" -> interpreter.branches.write(module.slot(name), call.argument(1));
      case "instance_variable_set" -> interpreter.branches.write(self.slot(name), call.argument(1));
      case "private", "public", "protected", "private_constant" -> {}
      default -> {
        return answer(self, call);
      }
    }
    return self;
  }

  private @Nullable Value answer(RubyObject self, Call call) {
    return switch (call.name()) {
      case "singleton_class" -> self.singleton();
      case "const_get" ->
          call.argument(0).isPlain()
              ? interpreter.variables.member(self, call.argument(0).spelling())
              : UNKNOWN;
      case "new" -> {
        RubyObject instance = RubyObject.anonymous();
        instance.singleton().inherit(self);
        interpreter.calls.dispatch(call.to(instance, "initialize"));
        yield instance;
      }
      case "class_eval", "module_eval", "class_exec", "module_exec" ->
          call.block() instanceof Closure(SyntaxNode node, Frame frame, Closure.Kind kind)
              ? interpreter.functions.run(
                  new Closure(node, frame.reopening(self), kind), self, Arguments.ANY, null)
              : null;
      // A program that adds to `File` or `Rails` still has the rest of it.
      default -> interpreter.paths.callOn(self.name(), call);
    };
  }

  private void defineFromBlock(RubyObject owner, String name, Call call) {
    Value body = call.block() == NIL ? call.argument(1) : call.block();
    define(
        owner,
        name,
        body instanceof Closure closure ? closure.as(Closure.Kind.LAMBDA) : body,
        call.node());
  }

  private void mixIn(Value mixin, RubyObject into, String hook, Call call) {
    into.inherit(mixin);
    callHook(mixin, hook, call.receiver(), call);
  }

  private void callHook(Value owner, String hook, Value argument, Call cause) {
    if (owner instanceof RubyObject module
        && module.singleton().instanceMethod(hook) instanceof Closure method) {
      interpreter.invoke(method, cause.to(module, hook).with(Arguments.of(argument)));
    }
  }
}
