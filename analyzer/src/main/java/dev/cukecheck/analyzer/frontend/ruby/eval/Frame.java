package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;
import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables and the {@code self} of one run of a file, class body, method or block. */
public final class Frame {
  private final RubyFile file;
  private final Value self;
  private final List<RubyObject> nesting;
  private final @Nullable Frame outer;
  private final @Nullable Call invocation;
  private final Map<String, Slot> variables = new HashMap<>();

  private Frame(
      RubyFile file,
      Value self,
      List<RubyObject> nesting,
      @Nullable Frame outer,
      @Nullable Call invocation) {
    this.file = file;
    this.self = self;
    this.nesting = nesting;
    this.outer = outer;
    this.invocation = invocation;
  }

  static Frame ofFile(RubyFile file, Value self, RubyObject top) {
    return new Frame(file, self, List.of(top), null, null);
  }

  Frame forModule(RubyObject module) {
    return new Frame(file, module, within(module), null, null);
  }

  Frame forMethod(Value receiver, @Nullable Call call) {
    return new Frame(file, receiver, nesting, null, call);
  }

  /** The frame of a block; {@code call} is given where the block is called by name. */
  Frame forBlock(Value blockSelf, @Nullable Call call) {
    return new Frame(file, blockSelf, nesting, this, call);
  }

  /** The frame of a block that defines methods on a module, as under {@code class_eval}. */
  Frame reopening(RubyObject module) {
    return new Frame(file, self, within(module), this, null);
  }

  private List<RubyObject> within(RubyObject module) {
    return Stream.concat(Stream.of(module), nesting.stream()).toList();
  }

  public RubyFile file() {
    return file;
  }

  Value self() {
    return self;
  }

  /** The enclosing modules, from the inside out to {@code Object}. */
  public List<RubyObject> nesting() {
    return nesting;
  }

  /** Whether this is the top level of a file. */
  public boolean isTopLevel() {
    return outer == null && invocation == null && nesting.size() == 1;
  }

  /** The innermost frame in sight that has a variable. */
  public @Nullable Frame ownerOf(String name) {
    return variables.containsKey(name) ? this : outer == null ? null : outer.ownerOf(name);
  }

  /** The value of a variable; unknown if none is in sight. */
  public Value valueOf(String name) {
    return ownerOf(name) == null ? UNKNOWN : requireNonNullElse(variable(name).value, UNKNOWN);
  }

  /** The place of a variable in sight, which is declared here if there is none. */
  Slot variable(String name) {
    return requireNonNullElse(ownerOf(name), this)
        .variables
        .computeIfAbsent(name, _ -> new Slot(NIL));
  }

  void declare(String name, Value value) {
    variables.put(name, new Slot(value));
  }

  /** The call that runs the enclosing method or named lambda. */
  public @Nullable Call invocation() {
    return invocation != null || outer == null ? invocation : outer.invocation();
  }

  /** The frame of the enclosing method, class body or file. */
  Frame home() {
    return outer == null ? this : outer.home();
  }
}
