package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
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
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads test modules with all that they see. As in pytest, a file runs once however many import it.
 * As in pytest-bdd, a step is a variable of the module that applies its decorator, so only a star
 * imports it.
 */
public final class PytestLoader extends StepLoader {
  private static final Pattern TEST_MODULE =
      Pattern.compile("(?:.*/)?(?:test_[^/]*|[^/]*_test)\\.py");
  private static final Pattern PARAMETER = Pattern.compile("(?U)[(,]\\s*+(\\w++)(?=\\s*+[,)])");
  private static final Pattern PLACEHOLDER = Pattern.compile("<[\\w -]++>");

  /** A loaded test module. */
  public record Module(
      List<String> code, PytestProject project, Loaded loaded, Bindings bindings) {}

  record Fixture(String name, Registration step) implements Value {}

  private final PytestProject project;
  private final List<List<String>> tests;
  private final Map<String, GlueBuilder> glueByImporter = new HashMap<>();
  private final Set<Registration> overwritten = new HashSet<>();
  private @Nullable Set<String> parameterNames;
  private int conditionals;

  /**
   * @param tests for each, its files in order, of which those that are no {@code conftest.py} are
   *     test modules. All must have one {@link PytestProject#searchPath}.
   */
  public PytestLoader(SharedGlue shared, PytestProject project, List<List<String>> tests) {
    super(shared, "pytest_bdd", project.folder(), tests.stream().flatMap(List::stream).toList());
    this.project = project;
    this.tests = tests;
  }

  public static boolean isConftest(String file) {
    return RootPaths.name(file).equals("conftest.py");
  }

  public static boolean isNamedLikeTest(String file) {
    return TEST_MODULE.matcher(file).matches();
  }

  public List<Module> load() {
    Modules modules = interpreter.modules();
    ShellWords.split(project.options().text("pythonpath")).forEach(modules::search);
    var collected = new ArrayList<CollectedTest>();
    for (List<String> code : tests) {
      var test =
          new CollectedTest(code, interpreter, project, files.workspace(), this::guessImports);
      modules.runAs(nameOf(code), () -> test.collect(glue()));
      collected.add(test);
    }
    loading = false;
    var loaded = new ArrayList<Module>();
    for (CollectedTest test : collected) {
      modules.runAs(nameOf(test.code), () -> loaded.add(finish(test)));
    }
    return loaded;
  }

  /** Not the module's path, since what collecting it finds does not hold for its importers. */
  private static String nameOf(List<String> code) {
    return "/" + code.getLast();
  }

  @Override
  protected GlueBuilder glue() {
    return glueByImporter.computeIfAbsent(interpreter.modules().importer(), _ -> new GlueBuilder());
  }

  private Module finish(CollectedTest test) {
    List<String> code = test.code;
    Modules modules = interpreter.modules();
    doubtUnreachedDecorators(modules.reachedFrom(nameOf(code)));
    Set<String> reached = modules.reachedFrom(nameOf(code));
    var all = new GlueBuilder();
    reached.stream()
        .flatMap(name -> Stream.ofNullable(glueByImporter.get(name)))
        .forEach(all::addAll);
    List<Fixture> visible = test.nearestFirst();
    visible.stream()
        .map(each -> shared.define(each.step(), overwritten.contains(each.step()) ? 0 : 1, true))
        .distinct()
        .toList()
        .reversed()
        .forEach(all::add);
    Bindings bindings = test.bindings;
    if (visible.isEmpty() && bindings.origin().isPresent()) {
      all.mayDefine(
          bindings.origin().get(),
          "this module sees no step, so an installed plugin may bring them",
          "Import the steps with a star, or name their module in `pytest_plugins`.");
    }
    Runner runner = project.runner(visible.stream().anyMatch(each -> each.name().contains("\n")));
    runner = bindings.origin().isPresent() ? runner.runningOnly(bindings) : runner;
    return new Module(
        code, project, new Loaded(runner, all.build(), stepModules(reached)), bindings);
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
      glue()
          .mayDefine(
              step.pattern().outline(project.syntax()),
              step.site().span(),
              "this step is defined inside a function, where pytest may not find it",
              "Pass `stacklevel`, or define it at the top level.");
      return;
    }
    if (text.contains("<") && project.version().spans(Requirement.version(5, 0, 0))) {
      doubtPlaceholders(step);
    }
    if (isRequestedAsFixture(step)) {
      glue().add(new NestedStep.Possible(step.site().span(), outlineOf(step), step.keyword()));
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

  private void doubtPlaceholders(Registration step) {
    PartialText outline = outlineOf(step);
    Matcher placeholder = PLACEHOLDER.matcher(outline.marked());
    if (placeholder.find()) {
      glue()
          .add(
              Gap.unresolved(
                      step.site().span(),
                      "a placeholder in a pattern matches only before pytest-bdd 5, and the project does not say which version it uses",
                      "State the version in the project's requirements.")
                  .hidingDefinitionsOf(
                      PartialText.ofMarked(placeholder.replaceAll(PartialText.HOLE)))
                  .hidingUses(outline));
    }
  }

  /** A pattern that ignores letter case has no fixed words, and would stand for any step. */
  private PartialText outlineOf(Registration step) {
    StepPattern own = step.pattern();
    return new StepPattern(own.kind(), own.text(), own.flags().replace("i", ""), own.types())
        .outline(project.syntax());
  }

  /** Before version 4, the function of a Given is a fixture too, which a parameter can ask for. */
  private boolean isRequestedAsFixture(Registration step) {
    if (step.function() == null
        || step.keyword() != Keyword.GIVEN
        || !project.version().isBefore(Requirement.version(4, 0, 0))) {
      return false;
    }
    if (parameterNames == null) {
      parameterNames =
          entries.stream()
              .flatMap(file -> files.parsed().get(file).stream())
              .flatMap(file -> PARAMETER.matcher(file.text()).results().map(one -> one.group(1)))
              .collect(Collectors.toSet());
    }
    return parameterNames.contains(step.function().textOf("name"));
  }
}
