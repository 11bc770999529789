package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Modules;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.glue.Converters;
import dev.cukecheck.analyzer.frontend.python.glue.Registration;
import dev.cukecheck.analyzer.frontend.python.glue.SharedGlue;
import dev.cukecheck.analyzer.frontend.python.glue.StepLoader;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads {@code environment.py} and the step files of a suite, as behave does. */
public final class BehaveLoader extends StepLoader {
  private static final List<String> STEP_GLOBALS =
      List.of(
          "given",
          "when",
          "then",
          "step",
          "Given",
          "When",
          "Then",
          "Step",
          "use_step_matcher",
          "step_matcher");
  private static final String EXPRESSIONS = "cucumber_expressions";

  private record Key(SyntaxNode site, StepPattern pattern, Keyword keyword) {}

  private final BehaveSuite suite;
  private final GlueBuilder glue = new GlueBuilder();
  private final Map<Key, Registration> registrations = new LinkedHashMap<>();
  private final Map<String, Value> types = new HashMap<>();
  private final Set<ParameterType> parameterTypes = new LinkedHashSet<>();
  private boolean mayHaveMoreTypes;
  private String matcher = "parse";
  private String defaultMatcher = matcher;
  private @Nullable NestedSteps nested;

  public BehaveLoader(SharedGlue shared, BehaveSuite suite, List<String> code) {
    super(shared, "behave", suite.project(), code);
    this.suite = suite;
  }

  public Loaded load() {
    Modules modules = interpreter.modules();
    Predicate<String> isEnvironment =
        file -> file.endsWith("environment.py") && RootPaths.parent(file).equals(suite.base());
    List<String> stepFiles = entries.stream().filter(isEnvironment.negate()).toList();
    Stream.concat(
            stepFiles.stream().map(RootPaths::parent), Stream.of(suite.base(), suite.project()))
        .forEach(folder -> modules.search(modules.ofRoot(folder)));
    List<Frame> environments =
        entries.stream()
            .filter(isEnvironment)
            .flatMap(file -> modules.run(file, Map.of()).stream())
            .toList();
    defaultMatcher = matcher;
    Map<String, Value> globals =
        STEP_GLOBALS.stream()
            .collect(Collectors.toMap(name -> name, name -> new Value.External("behave." + name)));
    for (String file : stepFiles) {
      modules.run(file, globals);
      matcher = defaultMatcher;
    }
    loading = false;
    environments.forEach(this::runHooks);
    var importers = new LinkedHashSet<>(modules.loaded().keySet());
    importers.add(modules.importer());
    doubtUnreachedDecorators(importers);

    // The definitions for a step's own keyword are tried before those for any.
    List<Registration> steps =
        registrations.values().stream()
            .sorted(Comparator.comparing(step -> step.keyword() == Keyword.ANY))
            .toList();
    BehaveVersion version = version(steps);
    var definitions = new LinkedHashMap<StepDefinition, Registration>();
    for (Registration written : steps) {
      Registration step = written.with(version.apply(written.pattern()));
      definitions.put(shared.define(step, step.keyword() == Keyword.ANY ? 0 : 1, false), step);
    }
    definitions.keySet().forEach(glue::add);
    parameterTypes.forEach(type -> glue.add(type, true));

    nested = new NestedSteps(shared, interpreter, glue, suite.language(), version.dropsColon());
    loadOtherCallers();
    nested.find(stepModules(), definitions);
    return new Loaded(version.runner(), glue.build(), stepModules());
  }

  private List<Frame> stepModules() {
    return stepModules(interpreter.modules().loaded().keySet());
  }

  @Override
  protected GlueBuilder glue() {
    return glue;
  }

  @Override
  protected @Nullable Value callRunner(String name, Call call) {
    Optional<Keyword> keyword = keywordOf(name);
    if (keyword.isPresent()) {
      return (Value.Modelled) applied -> register(call, applied, keyword.get());
    }
    switch (name) {
      case "use_step_matcher", "step_matcher" -> matcher = Texts.of(call.get(0, "name"));
      case "use_step_matcher_for_cucumber_expressions" -> matcher = EXPRESSIONS;
      case "use_default_step_matcher" -> {
        defaultMatcher =
            call.find(0, "name") == null ? defaultMatcher : Texts.of(call.get(0, "name"));
        matcher = defaultMatcher;
      }
      case "register_type" -> {
        Value.Items names = Value.Items.of(call.keywords());
        mayHaveMoreTypes |= names.isInexact();
        names.members().forEach(type -> types.put(Texts.of(type), call.get(-1, Texts.of(type))));
      }
      case "define_parameter_type_with" -> parameterTypes.add(parameterType(call));
      case "define_parameter_type" ->
          parameterTypes.add(
              parameterType(call.first() instanceof TypeObject(Call made) ? made : call));
      default -> {
        return null;
      }
    }
    return Value.Constant.NONE;
  }

  /** A {@code ParameterType}, by the call that made it. */
  private record TypeObject(Call made) implements Value {}

  @Override
  public @Nullable Value call(Value.External function, Call call) {
    return function.lastName().equals("ParameterType")
        ? new TypeObject(call)
        : super.call(function, call);
  }

  @Override
  public void unknownCall(Value callee, Call call) {
    String name = Nodes.calledName(call.node());
    if (nested == null) {
      mayHaveMoreTypes |= name.matches("(?i).*(?:regist|type|setup|init).*");
      super.unknownCall(callee, call);
    } else if (name.equals(NestedSteps.METHOD)) {
      nested.add(call);
    }
  }

  @Override
  public void computedImport(Call call) {
    if (nested == null) {
      super.computedImport(call);
    }
  }

  @Override
  public List<String> exportsOf(String module) {
    return module.equals("behave")
        ? Stream.concat(
                STEP_GLOBALS.stream(),
                Stream.of("register_type", "use_default_step_matcher", "fixture", "use_fixture"))
            .toList()
        : module.equals("behave.step_registry") ? STEP_GLOBALS : List.of();
  }

  @Override
  protected boolean mayBeImported(String file) {
    return files.has(file, PythonFiles.Sign.DECORATOR)
        && files.isGlue(file)
        && !files.has(file, PythonFiles.Sign.PYTEST_BDD);
  }

  private Value register(Call made, Call applied, Keyword keyword) {
    if (nested == null) {
      Registration step =
          registration(made, applied, pattern(Texts.of(made.get(0, "step_text"))), keyword);
      // A step file that another imports runs twice, and behave keeps one copy.
      registrations.putIfAbsent(new Key(step.site(), step.pattern(), keyword), step);
    }
    return applied.first();
  }

  private StepPattern pattern(String text) {
    return switch (matcher) {
      case "parse", "cfparse" ->
          Converters.format(
              text,
              "",
              type -> types.getOrDefault(type, mayHaveMoreTypes ? Value.Constant.UNKNOWN : null));
      case "re" -> new StepPattern(StepPattern.Kind.REGEX, Texts.partial(text), "");
      case "re0" ->
          new StepPattern(StepPattern.Kind.REGEX, Texts.partial(text), BehaveVersion.OPEN_ENDED);
      case EXPRESSIONS -> new StepPattern(StepPattern.Kind.EXPRESSION, Texts.partial(text), "");
      default -> StepPattern.UNKNOWN;
    };
  }

  private static ParameterType parameterType(Call call) {
    Value regexes = call.get(1, "regexp");
    return new ParameterType(
        call.node().span(),
        Texts.partial(call.get(0, "name")),
        List.of(
            Texts.partial(
                regexes instanceof Value.Items all ? Texts.join("|", all) : Texts.of(regexes))),
        true,
        false);
  }

  /** A hook can import steps, or define them. */
  private void runHooks(Frame environment) {
    new TreeMap<>(environment.variables())
        .forEach(
            (name, value) -> {
              if (name.startsWith("before_") && value instanceof Value.Closure hook) {
                interpreter.perhaps(
                    hook.node(), () -> interpreter.tryOut(hook.node(), hook.outer(), Map.of()));
              }
            });
  }

  /** Helpers that call steps may be imported only while a step runs. */
  private void loadOtherCallers() {
    for (String file : files.workspace().filesUnder(suite.base())) {
      if (file.endsWith(".py")
          && files.has(file, PythonFiles.Sign.NESTED_STEPS)
          && !files.has(file, PythonFiles.Sign.DECORATOR)
          && !file.endsWith("environment.py")
          && !interpreter.modules().loaded().containsKey(file)) {
        interpreter.modules().load(file);
      }
    }
  }

  private BehaveVersion version(List<Registration> steps) {
    BehaveVersion stated = BehaveVersion.of(files.workspace(), suite.base());
    if (stated != BehaveVersion.UNSTATED) {
      return stated;
    }
    var evidence = new VersionEvidence(files.workspace(), suite, steps);
    evidence.gaps().forEach(glue::add);
    return evidence.version();
  }
}
