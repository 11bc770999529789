package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.FALSE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.eval.FeatureBinding.Options;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsArray;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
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

  Value bindFeature(Invocation call, BoundFeature.Style style, Runnable callback) {
    var declared = new FeatureBinding.Tests(style);
    FeatureBinding.Tests outer = tests;
    tests = declared;
    try {
      callback.run();
    } finally {
      tests = outer;
    }
    bind(call, declared);
    return UNDEFINED;
  }

  Value bindScenario(Invocation call, Runnable callback) {
    List<Registration> stated = collect(callback);
    if (tests != null && !call.flow().isUnrecorded()) {
      boolean sure =
          stated.stream().allMatch(step -> Objects.equals(step.branch(), call.flow().branch()));
      tests
          .scenarios()
          .add(
              new FeatureBinding.ScenarioTest(
                  call.string(0).orElse(null), stated, sure, call.flow().branch() != null));
      if (call.string(0).isEmpty()) {
        addGap(
            call,
            "the title of this test is decided at run time, so its steps are not held against a scenario",
            "Write the title as a literal or a constant.");
      }
    }
    return UNDEFINED;
  }

  Value bindBackground(Runnable callback) {
    List<Registration> stated = collect(callback);
    if (tests != null) {
      tests.background().addAll(stated);
    }
    return UNDEFINED;
  }

  /** Outside a feature, steps are shared with all features. */
  Value share(Runnable callback) {
    List<Registration> stated = collect(callback);
    (tests == null ? defaults.shared() : tests.shared()).addAll(stated);
    return UNDEFINED;
  }

  Value bindByText(Invocation call, Runnable callbacks) {
    List<Registration> shared =
        sharedByFile.computeIfAbsent(call.site().file().path(), _ -> new ArrayList<>());
    shared.addAll(collect(callbacks));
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

  private List<Registration> collect(Runnable callback) {
    var collected = new ArrayList<Registration>();
    List<Registration> outer = steps;
    steps = collected;
    try {
      callback.run();
    } finally {
      steps = outer;
    }
    return collected;
  }

  private void bind(Invocation call, FeatureBinding.Tests declared) {
    if (call.flow().isDeferred()) {
      return;
    }
    Value given = call.argument(0);
    for (Value value : JsArray.oneOrMany(given)) {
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
    List<String> folders =
        RootPaths.upFrom(call.folder()).stream()
            .sorted(
                Comparator.comparing(
                    folder ->
                        !relative && !workspace.isFile(RootPaths.join(folder, "package.json"))))
            .toList();
    List<String> paths =
        call.string(0).stream()
            .flatMap(
                path ->
                    folders.stream()
                        .map(folder -> RootPaths.join(NodeModules.absolute(folder), path)))
            .flatMap(path -> NodeModules.relative(path).stream())
            .map(find)
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
    var loaded = new ArrayList<Value>();
    for (String path : paths) {
      loaded.add(JsObject.open(call.flow()));
      features.put(loaded.getLast(), new LoadedFeature(path, options));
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
