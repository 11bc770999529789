package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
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
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows jest-cucumber's tests, which load a feature and state the steps of its scenarios. */
final class InlineTests {
  private final Recorder recorder;
  private final Workspace workspace;
  private final IdentityHashMap<Value, LoadedFeature> features = new IdentityHashMap<>();

  /**
   * Jest gives each test file its own modules, and so its own list of automatically bound steps.
   */
  private final Map<String, List<Registration>> sharedByFile = new HashMap<>();

  private final List<Options> defaults = new ArrayList<>();
  private @Nullable Map<Text, List<ScenarioTest>> tests;
  private @Nullable List<Registration> steps;

  /**
   * @param strict whether the runner is sure to hold the steps against the feature
   * @param tagFilter the scenarios that must have steps; empty for all, null for none
   */
  private record Options(boolean strict, @Nullable String tagFilter, boolean relative) {}

  private record LoadedFeature(String path, Options options) {}

  private record ScenarioTest(List<Registration> steps, boolean sure) {}

  /** The steps for one feature. The defaults are read late, as any setup file may give them. */
  static final class FeatureBinding implements Effect {
    private final LoadedFeature feature;
    private final List<Options> defaults;
    private final Map<Text, List<ScenarioTest>> tests;
    private final List<Registration> shared;

    private FeatureBinding(
        LoadedFeature feature,
        List<Options> defaults,
        Map<Text, List<ScenarioTest>> tests,
        List<Registration> shared) {
      this.feature = feature;
      this.defaults = defaults;
      this.tests = tests;
      this.shared = shared;
    }

    BoundFeature resolve(Function<List<Registration>, List<StepDefinition>> definitions) {
      List<Options> options = Stream.concat(defaults.stream(), Stream.of(feature.options)).toList();
      boolean strict = options.stream().allMatch(Options::strict);
      var byTitle = new HashMap<String, List<StepDefinition>>();
      var unsure = new HashSet<String>();
      tests.forEach(
          (title, same) -> {
            if (strict && same.size() == 1 && same.getFirst().sure) {
              byTitle.put(title.text().display(), definitions.apply(same.getFirst().steps));
            } else {
              unsure.add(title.text().display());
            }
          });
      boolean allRequired =
          tests.keySet().stream().allMatch(Text::isKnown)
              && options.stream().allMatch(each -> each.tagFilter != null);
      String required =
          options.stream()
              .map(Options::tagFilter)
              .filter(filter -> filter != null && !filter.isBlank())
              .map(filter -> "(" + filter + ")")
              .collect(Collectors.joining(" and "));
      return new BoundFeature(
          feature.path, allRequired ? required : null, byTitle, unsure, definitions.apply(shared));
    }
  }

  InlineTests(Recorder recorder, Workspace workspace) {
    this.recorder = recorder;
    this.workspace = workspace;
  }

  Value configure(Invocation call) {
    defaults.add(options(call, call.argument(0)));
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

  Value bindFeature(Invocation call, Runnable callback) {
    var declared = new LinkedHashMap<Text, List<ScenarioTest>>();
    Map<Text, List<ScenarioTest>> outer = tests;
    tests = declared;
    try {
      callback.run();
    } finally {
      tests = outer;
    }
    bind(call, declared, List.of());
    return UNDEFINED;
  }

  Value bindScenario(Invocation call, Runnable callback) {
    List<Registration> stated = collect(callback);
    if (tests != null && !call.flow().isUnrecorded()) {
      boolean sure =
          stated.stream().allMatch(step -> Objects.equals(step.branch(), call.flow().branch()));
      Text title =
          call.string(0).map(text -> Text.of(text.toLowerCase(Locale.ROOT))).orElse(Text.HOLE);
      tests.computeIfAbsent(title, _ -> new ArrayList<>()).add(new ScenarioTest(stated, sure));
      if (!title.isKnown()) {
        addGap(
            call,
            "the title of this test is decided at run time, so its steps are not held against a scenario",
            "Write the title as a literal or a constant.");
      }
    }
    return UNDEFINED;
  }

  Value bindByText(Invocation call, Runnable callbacks) {
    List<Registration> shared =
        sharedByFile.computeIfAbsent(call.site().file().path(), _ -> new ArrayList<>());
    shared.addAll(collect(callbacks));
    bind(call, Map.of(), List.copyOf(shared));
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

  private void bind(
      Invocation call, Map<Text, List<ScenarioTest>> declared, List<Registration> shared) {
    if (call.flow().isDeferred()) {
      return;
    }
    Value given = call.argument(0);
    for (Value value : given instanceof JsArray list ? list.elements() : List.of(given)) {
      LoadedFeature feature = features.get(value);
      // A test may replace the scenarios of a feature that it has loaded.
      if (feature != null && value instanceof JsObject object && object.keys().isEmpty()) {
        recorder.add(new FeatureBinding(feature, defaults, declared, shared));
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
    recorder.add(Gap.of(Gap.Kind.UNRESOLVED, Span.ofLine(site.path(), site.line()), cause, remedy));
  }

  /** A path starts at the test if the options say so, and else wherever Jest was started. */
  private List<Value> load(Invocation call, Function<String, List<String>> find) {
    Options options = options(call, call.argument(1));
    boolean relative = options.relative || defaults.stream().anyMatch(Options::relative);
    List<String> folders =
        RootPaths.upFrom(RootPaths.parent(call.site().file().path())).stream()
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
      loaded.add(new JsObject(call.flow()).openTo(ANY));
      features.put(loaded.getLast(), new LoadedFeature(path, options));
    }
    return loaded;
  }

  private static Options options(Invocation call, Value given) {
    if (given.isNullish()) {
      return new Options(true, "", false);
    }
    Value errors = call.member(given, "errors");
    Predicate<String> demands =
        check ->
            errors == UNDEFINED
                || errors == TRUE
                || (errors instanceof JsObject && call.member(errors, check) == TRUE);
    Value filter = call.member(given, "tagFilter");
    Optional<String> tags = filter.isNullish() ? Optional.of("") : Text.known(filter);
    return new Options(
        demands.test("stepsMustMatchFeatureFile"),
        tags.filter(_ -> demands.test("scenariosMustMatchFeatureFile"))
            .map(text -> text.toLowerCase(Locale.ROOT))
            .orElse(null),
        call.member(given, "loadRelativePath") == TRUE);
  }
}
