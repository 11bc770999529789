package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Modules;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.glue.Registration;
import dev.cukecheck.analyzer.frontend.python.glue.SharedGlue;
import dev.cukecheck.analyzer.frontend.python.glue.StepLoader;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.python.source.Requirement;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads a test module with all that it sees. As in pytest-bdd, a step is a variable of the module
 * that applies its decorator, so only a star imports it.
 */
public final class PytestLoader extends StepLoader {
  private static final Pattern TEST_MODULE =
      Pattern.compile("(?:.*/)?(?:test_[^/]*|[^/]*_test)\\.py");
  private static final Pattern PLACEHOLDER = Pattern.compile("<[\\w -]++>");

  /** A loaded test module. */
  public record Module(Loaded loaded, Bindings bindings) {}

  private record Fixture(String name, Registration step) implements Value {}

  /** A fixture, and how many folders lie between the project and the code that offers it. */
  private record Visible(Fixture fixture, int depth) {}

  private final PytestProject project;
  private final List<Visible> visible = new ArrayList<>();
  private final Set<Registration> overwritten = new HashSet<>();
  private final Set<Frame> plugins = new HashSet<>();
  private int conditionals;

  /** Loads files in order, of which those that are no {@code conftest.py} are test modules. */
  public PytestLoader(SharedGlue shared, PytestProject project, List<String> code) {
    super(shared, "pytest_bdd", project.folder(), code);
    this.project = project;
  }

  public static boolean isConftest(String file) {
    return RootPaths.name(file).equals("conftest.py");
  }

  public static boolean isNamedLikeTest(String file) {
    return TEST_MODULE.matcher(file).matches();
  }

  public Module load() {
    Modules modules = interpreter.modules();
    ShellWords.split(project.options().text("pythonpath")).forEach(modules::search);
    var bindings = new Bindings();
    for (String file : entries) {
      RootPaths.nearest(
              RootPaths.parent(file),
              folder -> !files.workspace().isFile(RootPaths.join(folder, "__init__.py")))
          .ifPresent(folder -> modules.search(modules.ofRoot(folder)));
      modules.load(file).ifPresent(frame -> collect(file, frame, bindings));
    }
    loading = false;
    doubtUnreachedDecorators();
    addDefinitions();
    if (visible.isEmpty() && bindings.origin().isPresent()) {
      glue.mayDefine(
          bindings.origin().get(),
          "this module sees no step, so an installed plugin may bring them",
          "Import the steps with a star, or name their module in `pytest_plugins`.");
    }
    Runner runner =
        project.runner(visible.stream().anyMatch(each -> each.fixture().name().contains("\n")));
    return new Module(
        finish(bindings.origin().isPresent() ? runner.runningOnly(bindings) : runner), bindings);
  }

  private void collect(String file, Frame frame, Bindings bindings) {
    if (file.equals(entries.getFirst())) {
      project
          .plugins(files.workspace())
          .forEach(name -> addPlugin(new Value.Text(name), frame.file().root()));
    }
    String folder = RootPaths.parent(file);
    int depth = isConftest(file) ? RootPaths.upFrom(folder).size() : Integer.MAX_VALUE;
    offer(frame, depth);
    for (Value value : valuesOf(frame)) {
      if (value instanceof Bindings.Binding binding && !isConftest(file)) {
        bindings.add(binding, files.workspace(), interpreter.modules(), glue);
      }
    }
  }

  /**
   * The values of a module and of its classes, in the order of their names, as pytest takes them.
   */
  private List<Value> valuesOf(Frame frame) {
    return new TreeMap<>(frame.variables())
        .values().stream()
            .flatMap(
                value ->
                    value instanceof Value.Namespace(Frame members)
                        ? members.variables().values().stream()
                        : Stream.of(value))
            .toList();
  }

  private void offer(Frame frame, int depth) {
    for (Value value : valuesOf(frame)) {
      if (value instanceof Fixture fixture) {
        visible.add(new Visible(fixture, depth));
      }
    }
    Value named = frame.variables().get("pytest_plugins");
    if (named != null) {
      SyntaxNode root = frame.file().root();
      List<SyntaxNode> mentions =
          root.outermost(node -> node.is("identifier") && node.text().equals("pytest_plugins"));
      SyntaxNode place = mentions.isEmpty() ? root : mentions.getFirst();
      Value names = interpreter.resolve(named);
      (names instanceof Value.Text ? List.of(names) : Value.Items.of(names).members())
          .forEach(name -> addPlugin(name, place));
    }
  }

  private void addPlugin(Value name, SyntaxNode place) {
    Modules modules = interpreter.modules();
    List<Frame> frames =
        !Texts.isKnown(name)
            ? guessImports(place)
            : modules.importModule(Texts.of(name), place) instanceof Value.LocalModule module
                ? modules.frameOf(module).stream().toList()
                : List.of();
    frames.stream().filter(plugins::add).forEach(frame -> offer(frame, 0));
  }

  /** Of the nearest fixtures, the one whose name came last into sight wins. */
  private void addDefinitions() {
    var ranks = new HashMap<String, Integer>();
    visible.forEach(each -> ranks.putIfAbsent(each.fixture().name(), ranks.size()));
    List<Registration> nearestFirst =
        visible.stream()
            .sorted(
                Comparator.comparingInt(Visible::depth)
                    .thenComparingInt(each -> ranks.getOrDefault(each.fixture().name(), 0)))
            .map(each -> each.fixture().step())
            .toList()
            .reversed();
    nearestFirst.stream()
        .map(step -> shared.define(step, overwritten.contains(step) ? 0 : 1, true))
        .distinct()
        .toList()
        .reversed()
        .forEach(glue::add);
  }

  @Override
  protected @Nullable Value callRunner(String name, Call call) {
    return switch (name) {
      case "step" -> {
        Keyword keyword = keywordOf(Texts.of(call.find(1, "type_"))).orElse(Keyword.ANY);
        yield decorator(call, keyword, call.find(4, "stacklevel"));
      }
      case "given", "when", "then" ->
          decorator(call, keywordOf(name).orElseThrow(), call.find(3, "stacklevel"));
      case "string" -> call.get(0, "name");
      case "parse", "cfparse" -> StepParser.format(call);
      case "re" -> StepParser.regex(call);
      case "scenario" -> {
        PartialText title = Texts.partial(call.get(1, "scenario_name"));
        var binding = binding(call, call.get(0, "feature_name"), title);
        yield (Value.Modelled) applied -> bind(binding, applied);
      }
      case "scenarios" -> {
        call.positional()
            .members()
            .forEach(path -> bind(binding(call, path, PartialText.UNKNOWN), call));
        yield Value.Constant.NONE;
      }
      default -> null;
    };
  }

  @Override
  public List<String> exportsOf(String module) {
    return module.equals("pytest_bdd")
        ? List.of("given", "when", "then", "step", "scenario", "scenarios", "parsers")
        : List.of();
  }

  @Override
  protected boolean mayBeImported(String file) {
    return files.isGlue(file)
        && !files.has(file, PythonFiles.Sign.BEHAVE)
        && !isConftest(file)
        && !isNamedLikeTest(file);
  }

  /** A test is kept under a name of its own, since its function may be wrapped or passed on. */
  private static Value bind(Bindings.Binding binding, Call call) {
    Frame frame = call.frame();
    while (frame.kind() != Frame.Kind.MODULE && !frame.caller().equals(frame)) {
      frame = frame.caller();
    }
    frame.set("test " + binding, binding);
    return call.first();
  }

  private Bindings.Binding binding(Call call, Value path, PartialText title) {
    Modules modules = interpreter.modules();
    String configured = project.options().text("bdd_features_base_dir");
    Value given = call.find(-1, "features_base_dir");
    String base =
        given != null
            ? Texts.of(given)
            : configured.isEmpty()
                ? modules.ofRoot(RootPaths.parent(call.node().file().path()))
                : configured;
    String written = Texts.of(path);
    return new Bindings.Binding(
        call.node().span(), written.startsWith("/") ? written : base + "/" + written, title);
  }

  private Value.Modelled decorator(Call made, Keyword keyword, @Nullable Value stackLevel) {
    Value given = made.get(0, "name");
    StepPattern pattern =
        given instanceof StepParser parser
            ? parser.pattern()
            : new StepPattern(StepPattern.Kind.LITERAL, Texts.partial(given), "");
    Value.Modelled decorator =
        applied -> {
          Frame holder = applied.frame();
          for (int level = 1;
              stackLevel instanceof Value.Int(int wanted) && level < Math.min(wanted, 100);
              level++) {
            holder = holder.caller();
          }
          register(registration(made, applied, pattern, keyword), holder);
          return applied.first();
        };
    // Early releases made a step of an existing fixture, with no function.
    if (made.find(-1, "fixture") instanceof Value.Text) {
      decorator.call(made);
    }
    return decorator;
  }

  private void register(Registration step, Frame holder) {
    String text = step.pattern().text().marked();
    if (holder.kind() == Frame.Kind.FUNCTION) {
      glue.mayDefine(
          step.pattern().outline(project.syntax()),
          step.site().span(),
          "this step is defined inside a function, where pytest may not find it",
          "Pass `stacklevel`, or define it at the top level.");
      return;
    }
    if (step.pattern().kind() == StepPattern.Kind.LITERAL
        && PLACEHOLDER.matcher(text).find()
        && project.version().spans(Requirement.version(5, 0, 0))) {
      glue.mayDefine(
          PartialText.ofMarked(PLACEHOLDER.matcher(text).replaceAll(PartialText.HOLE)),
          step.site().span(),
          "a placeholder in a literal matches only before pytest-bdd 5, and the project does not say which version it uses",
          "State the version in the project's requirements.");
      return;
    }
    if (isRequestedAsFixture(step)) {
      // A pattern that ignores letter case has no fixed words, and would stand for any step.
      StepPattern own = step.pattern();
      var exact =
          new StepPattern(own.kind(), own.text(), own.flags().replace("i", ""), own.types());
      glue.add(
          new NestedStep.Possible(
              step.site().span(), exact.outline(project.syntax()), step.keyword()));
    }
    String name =
        "pytestbdd_stepdef_"
            + (step.keyword() == Keyword.ANY ? "*" : step.keyword().name().toLowerCase(Locale.ROOT))
            + "_"
            + text;
    String unique = name;
    for (int i = 1; holder.variables().get(unique) instanceof Fixture earlier; i++) {
      if (project.isEarly()
          && step.condition().isEmpty()
          && earlier.step().site().file().equals(step.site().file())) {
        overwritten.add(earlier.step());
      }
      unique = name + "_" + i;
    }
    // Two branches that each define the name must not merge into one unknown value.
    holder.set(
        step.condition().isEmpty() ? unique : unique + " " + conditionals++,
        new Fixture(unique, step));
  }

  /** Before version 4, the function of a Given is a fixture too, which a parameter can ask for. */
  private boolean isRequestedAsFixture(Registration step) {
    if (step.function() == null
        || step.keyword() != Keyword.GIVEN
        || !project.version().isBefore(Requirement.version(4, 0, 0))) {
      return false;
    }
    Pattern parameter =
        Pattern.compile("[(,]\\s*+" + Pattern.quote(step.function().textOf("name")) + "\\s*+[,)]");
    return entries.stream()
        .flatMap(file -> files.parsed().get(file).stream())
        .anyMatch(file -> parameter.matcher(file.text()).find());
  }
}
