package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.Globals;
import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.eval.FeatureBinding.Options;
import dev.cukecheck.analyzer.frontend.js.eval.FeatureBinding.ScenarioTest;
import dev.cukecheck.analyzer.frontend.js.framework.Export.Special;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.UndecidedBranch;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.BoundFeature;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the tests that load a feature and state the steps of its scenarios. */
final class InlineTests {
  private final Recorder recorder;
  private final Workspace workspace;
  private final IdentityHashMap<Value, LoadedFeature> features = new IdentityHashMap<>();

  /**
   * Jest gives each test file its own modules, and so its own list of automatically bound steps.
   */
  private final Map<String, List<Registration>> sharedByFile = new HashMap<>();

  private final FeatureBinding.Defaults defaults =
      new FeatureBinding.Defaults(new ArrayList<>(), new ArrayList<>());
  private FeatureBinding.@Nullable Tests tests;
  private @Nullable List<Registration> steps;

  private record LoadedFeature(String path, Options options) {}

  InlineTests(Recorder recorder, Workspace workspace) {
    this.recorder = recorder;
    this.workspace = workspace;
  }

  Value configure(Invocation call) {
    defaults.options().add(options(call, call.argument(0)));
    return UNDEFINED;
  }

  Value loadFeature(Invocation call) {
    List<Value> found = load(call, path -> workspace.isFile(path) ? List.of(path) : List.of());
    return found.isEmpty() ? ANY : found.getFirst();
  }

  Value loadFeatures(Invocation call) {
    try {
      List<Value> found = load(call, glob -> workspace.filesMatching(Glob.ofRunner(glob)));
      return found.isEmpty() ? ANY : call.array(found);
    } catch (CannotCheckException _) {
      return ANY; // Binding what is unknown leaves the gap.
    }
  }

  Value bindFeature(Registrar from, Invocation call, BoundFeature.Style style) {
    Value declarers =
        style == BoundFeature.Style.BY_TEXT
            ? parts(from, "", call)
            : withVariants(from, Special.BIND_SCENARIO, call);
    var declared = new FeatureBinding.Tests(style);
    FeatureBinding.Tests outer = tests;
    tests = declared;
    try {
      Registrars.callBackWith(declarers, call);
    } finally {
      tests = outer;
    }
    bind(call, declared);
    return UNDEFINED;
  }

  static Value describeRule(Registrar from, Invocation call) {
    return Registrars.callBackWith(parts(from, "Rule", call), call);
  }

  Value bindScenario(Registrar from, Invocation call) {
    List<Registration> stated = collect(from, call);
    if (tests != null && !call.flow().isUnrecorded()) {
      String title = call.string(0).orElse(null);
      UndecidedBranch branch = call.flow().branch();
      boolean sure = stated.stream().allMatch(step -> Objects.equals(step.branch(), branch));
      tests.scenarios().add(new ScenarioTest(title, stated, sure, branch != null));
      if (title == null) {
        addGap(
            call,
            "the title of this test is decided at run time, so its steps are not held against a scenario",
            "Write the title as a literal or a constant.");
      }
    }
    return UNDEFINED;
  }

  Value bindBackground(Registrar from, Invocation call) {
    List<Registration> stated = collect(from, call);
    if (tests != null) {
      tests.background().addAll(stated);
    }
    return UNDEFINED;
  }

  /** Outside a feature, steps are shared with all features. */
  Value share(Registrar from, Invocation call) {
    List<Registration> stated = collect(from, call);
    (tests == null ? defaults.shared() : tests.shared()).addAll(stated);
    return UNDEFINED;
  }

  Value bindByText(Registrar from, Invocation call) {
    List<Registration> shared =
        sharedByFile.computeIfAbsent(call.site().file().path(), _ -> new ArrayList<>());
    shared.addAll(collect(from, call));
    var declared = new FeatureBinding.Tests(BoundFeature.Style.BY_POSITION);
    declared.shared().addAll(shared);
    bind(call, declared);
    return UNDEFINED;
  }

  /** Hears of each step that is registered. */
  void add(Registration registration) {
    if (steps != null) {
      steps.add(registration);
    }
  }

  /** The functions for the parts of a feature or, with a prefix, of a rule. */
  private static Value parts(Registrar from, String prefix, Invocation call) {
    return JsObject.open(call.flow())
        .define(prefix + "Background", withVariants(from, Special.BIND_BACKGROUND, call))
        .define(prefix + "Scenario", withVariants(from, Special.BIND_SCENARIO, call))
        .define(prefix + "ScenarioOutline", withVariants(from, Special.BIND_SCENARIO, call))
        .define("Rule", withVariants(from, Special.DESCRIBE_RULE, call))
        .define("defineSteps", from.with(Special.SHARE_STEPS));
  }

  /** A function that declares a test, with variants such as {@code test.only}. */
  private static Value withVariants(Registrar from, Special export, Invocation call) {
    Registrar declare = from.with(export);
    JsObject test = Globals.callable(declare, call.flow());
    List.of("only", "skip", "concurrent").forEach(variant -> test.define(variant, declare));
    return test;
  }

  /** The steps that the callbacks of a call state. */
  private List<Registration> collect(Registrar from, Invocation call) {
    var collected = new ArrayList<Registration>();
    List<Registration> outer = steps;
    steps = collected;
    try {
      Registrars.callBackWith(Registrars.handedOut(from, call), call);
    } finally {
      steps = outer;
    }
    return collected;
  }

  private void bind(Invocation call, FeatureBinding.Tests declared) {
    if (call.flow().isDeferred()) {
      return;
    }
    for (Value value : JsArray.oneOrMany(call.argument(0))) {
      LoadedFeature feature = features.get(value);
      // A test may replace the scenarios of a feature that it has loaded.
      if (feature != null && value instanceof JsObject object && object.keys().isEmpty()) {
        List<Options> options = List.of(feature.options, options(call, call.argument(2)));
        String text = workspace.textIfReadable(feature.path).orElse("");
        recorder.add(new FeatureBinding(feature.path, text, options, defaults, declared));
      } else {
        addGap(
            call,
            "the feature for these steps is missing or decided at run time, so they are not held against it",
            "Give `loadFeature` the path of a file under the root, and pass its result on unchanged.");
      }
    }
  }

  private void addGap(Invocation call, String cause, String remedy) {
    Span site = call.site().span();
    recorder.add(Gap.unresolved(Span.ofLine(site.path(), site.line()), cause, remedy));
  }

  /** A path starts at the test if the options say so, and else wherever Jest was started. */
  private List<Value> load(Invocation call, Function<String, List<String>> find) {
    Options options = options(call, call.argument(1));
    boolean relative =
        options.relative() || defaults.options().stream().anyMatch(Options::relative);
    var folders = new ArrayList<>(RootPaths.upFrom(call.folder()));
    if (!relative) {
      folders.sort(
          Comparator.comparing(each -> !workspace.isFile(RootPaths.join(each, "package.json"))));
    }
    var loaded = new ArrayList<Value>();
    for (int at = 0; at < folders.size() && loaded.isEmpty(); at++) {
      String folder = NodeModules.absolute(folders.get(at));
      Optional<String> sought =
          call.string(0).flatMap(path -> NodeModules.relative(RootPaths.join(folder, path)));
      for (String path : sought.map(find).orElse(List.of())) {
        loaded.add(JsObject.open(call.flow()));
        recorder.add(new Effect.ReadFeature(path));
        features.put(loaded.getLast(), new LoadedFeature(path, options));
      }
    }
    return loaded;
  }

  private static Options options(Invocation call, Value given) {
    if (given.isNullish()) {
      return new Options(true, true, "", false);
    }
    Value errors = call.member(given, "errors");
    Predicate<String> demands =
        check ->
            errors == UNDEFINED
                || errors == TRUE
                || (errors instanceof JsObject && call.member(errors, check) == TRUE);
    Value filter = call.member(given, "tagFilter");
    Optional<String> tags = filter.isNullish() ? Optional.of("") : Text.known(filter);
    // The filters of vitest-cucumber only spare scenarios from having a test.
    boolean spares =
        Stream.of("includeTags", "excludeTags")
            .anyMatch(key -> !call.member(given, key).isNullish());
    Value allowsMore =
        errors instanceof JsObject
            ? call.member(errors, "allowScenariosNotInFeatureFile")
            : errors == UNDEFINED || errors == TRUE ? FALSE : ANY;
    return new Options(
        demands.test("stepsMustMatchFeatureFile")
            && call.member(given, "predefinedSteps").isNullish(),
        allowsMore == FALSE || allowsMore == UNDEFINED,
        tags.filter(_ -> !spares && demands.test("scenariosMustMatchFeatureFile"))
            .map(text -> text.toLowerCase(Locale.ROOT))
            .orElse(null),
        call.member(given, "loadRelativePath") == TRUE);
  }
}
