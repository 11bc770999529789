package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.FALSE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.OTHER;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.TRUE;
import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Arguments;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyHash;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyObject;
import dev.cukecheck.analyzer.frontend.ruby.eval.Text;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Regexp;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Cucumber's top-level methods: records the steps, parameter types and hooks that they register.
 */
final class Dsl {
  private static final Set<String> MODULES =
      Set.of("Cucumber::Glue::Dsl", "Cucumber::RbSupport::RbDsl");

  /** Their blocks run later, and the Messages protocol has no moment for them. */
  private static final Set<String> DEFERRING =
      Set.of("Around", "World", "AfterConfiguration", "InstallPlugin", "Transform", "at_exit");

  /** The methods on which Cucumber's own behaviour rests. */
  static final Set<String> METHODS =
      Stream.of(
              Keywords.registrars(), Conventions.HOOKS.keySet(), Set.of("Around", "ParameterType"))
          .flatMap(Set::stream)
          .collect(Collectors.toUnmodifiableSet());

  final Set<String> furtherRegistrars;
  final List<Registration> registrations = new ArrayList<>();
  private final Set<String> typeGroups = new HashSet<>();
  private final Interpreter interpreter;
  private final GlueBuilder glue;
  private boolean transformsCaptures;

  Dsl(Interpreter interpreter, GlueBuilder glue, Settings settings) {
    this.interpreter = interpreter;
    this.glue = glue;
    furtherRegistrars = Set.copyOf(settings.registrations());
  }

  /** Whether a value has Cucumber's methods. */
  boolean isOn(Value receiver) {
    return receiver == interpreter.main
        || isModule(receiver)
        || (receiver instanceof RubyObject object && object.singleton().inherits(Dsl::isModule));
  }

  private static boolean isModule(Value value) {
    return (value instanceof External(String name) && MODULES.contains(name))
        || (value instanceof RubyObject module && MODULES.contains(module.name()));
  }

  /** Whether a handler may be given something other than the text that its pattern captured. */
  boolean transformsCapturesOf(StepPattern pattern) {
    String source = pattern.text().display();
    return transformsCaptures
        || typeGroups.stream()
            // Cucumber prefers its own anonymous type for this group.
            .anyMatch(group -> !group.equals("(.*)") && source.contains(group));
  }

  Optional<Value> answer(Call call) {
    String name = call.name();
    if (call.hasOwnMethod()) {
      return Optional.empty();
    }
    if (Keywords.isRegistrar(name)
        || (furtherRegistrars.contains(name) && interpreter.object.instanceMethod(name) == null)) {
      return register(call);
    }
    if (!isOn(call.receiver()) && !(call.isBare() && call.receiver() == UNKNOWN)) {
      return Optional.empty();
    }
    Hook.Type type = Conventions.HOOKS.get(name);
    if (name.equals("ParameterType")) {
      defineParameterType(call);
    } else if (type != null) {
      String title = Holes.partial(call.arguments().keyword("name").spelling()).display();
      glue.add(new Hook(call.node().span(), type, title, tags(call)));
    } else if (name.equals("Transform")) {
      transformsCaptures = true;
      return Optional.of(Text.of(withoutCaptures(call.argument(0))));
    } else if (!DEFERRING.contains(name)) {
      return Optional.empty();
    }
    return Optional.of(OTHER);
  }

  private Optional<Value> register(Call call) {
    if (!Registration.isPossible(call)) {
      return Optional.empty();
    }
    var registration = new Registration(call, interpreter.branches.condition());
    if (isOn(call.receiver()) || furtherRegistrars.contains(call.name())) {
      registrations.add(registration);
      return Optional.of(UNKNOWN);
    }
    if (call.receiver().truth() == UNKNOWN || call.isBare()) {
      glue.mayDefine(
          registration.texts(),
          call.node().span(),
          "`" + call.name() + "` is called on an object that may or may not be Cucumber's",
          "If this registers a step, call it at the top level without a receiver.");
    }
    return Optional.empty();
  }

  /** What an old {@code Transform} gives when it is interpolated into a pattern. */
  private static String withoutCaptures(Value pattern) {
    String source = pattern instanceof Regexp regexp ? regexp.source() : pattern.spelling();
    return source.contains("\\(")
        ? Holes.ANYTHING
        : source.replaceAll("\\((?!\\?[<:=!])", "(?:").replaceAll("^\\^|\\$$", "");
  }

  private void defineParameterType(Call call) {
    Arguments options = call.arguments();
    Value regexp = options.keyword("regexp");
    List<PartialText> regexes =
        regexp.items().orElse(List.of(regexp)).stream().map(Dsl::sourceOf).toList();
    regexes.forEach(regex -> typeGroups.add("(" + regex.display() + ")"));
    glue.add(
        new ParameterType(
            call.node().span(),
            Holes.partial(options.keyword("name").spelling()),
            regexes,
            options.keyword("use_for_snippets") != FALSE,
            options.keyword("prefer_for_regexp_match") == TRUE),
        interpreter.branches.condition().isEmpty());
  }

  /** Cucumber refuses a regex with flags, so what one would match is not known. */
  private static PartialText sourceOf(Value regexp) {
    return switch (regexp) {
      case Regexp(String source, String flags) when !flags.matches(".*[imx].*") ->
          Holes.partial(source);
      case Text(String source) -> Holes.partial(source);
      default -> PartialText.UNKNOWN;
    };
  }

  /** All of a hook's expressions must hold. Before Cucumber 3, they were written {@code ~@a,@b}. */
  private static PartialText tags(Call call) {
    List<String> expressions =
        call.arguments().values().stream()
            .filter(argument -> !(argument instanceof RubyHash))
            .map(argument -> Conventions.modernTags(argument.spelling()))
            .toList();
    return call.arguments().open()
        ? PartialText.UNKNOWN
        : Holes.partial(Conventions.allTags(expressions));
  }
}
