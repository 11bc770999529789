package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads sets of Ruby files as Cucumber does, and gives what they register. */
public final class RubyProgram {
  /** Before Cucumber 3, a group inside another was an argument too. */
  private static final Pattern NESTED_CAPTURE = Pattern.compile("\\((?!\\?)[^)]*\\((?!\\?)");

  private static final Pattern LEAVES_FOR_STEPS =
      Pattern.compile("(?m)^(?! *#)(?>.*?\\.\\.).*(?:feature|step)");

  private final Workspace workspace;
  private final Settings settings;
  private final RubyFiles files;

  private @Nullable DefinitionFactory definitions;

  /**
   * What a set of files registers.
   *
   * @param ranked whether priorities pick one of several matching definitions
   * @param files the entries, and all that they require
   */
  public record Loaded(
      Glue glue,
      ExpressionSyntax expressions,
      GherkinVariant gherkin,
      boolean ranked,
      List<String> files) {}

  public RubyProgram(Workspace workspace, Settings settings, RubyFiles files) {
    this.workspace = workspace;
    this.settings = settings;
    this.files = files;
  }

  /** Whether a file's text seems to define or call steps, or to define a parameter type. */
  public static boolean concernsSteps(String text) {
    return Keywords.appearIn(text) || StepCalls.appearIn(text) || text.contains("ParameterType(");
  }

  /**
   * Loads files and what they require.
   *
   * @param folder the runner's working directory
   * @param launched whether the project has a launcher of its own, which is a gap already
   */
  public Loaded load(String folder, List<String> entries, boolean launched) {
    if (definitions == null) {
      definitions = new DefinitionFactory(workspace, publishedFiles()::contains);
    }
    return load(folder, entries, launched, definitions);
  }

  /** A gem ships its {@code lib}, and the steps that this requires from beside it. */
  private Set<String> publishedFiles() {
    var published = new HashSet<String>();
    for (String lib : LoadPath.gemLibraries(workspace)) {
      List<String> own =
          workspace.files().stream().filter(path -> RootPaths.isWithin(path, lib)).toList();
      List<String> leaving =
          own.stream()
              .filter(path -> path.endsWith(".rb"))
              .filter(path -> LEAVES_FOR_STEPS.matcher(files.textOf(path)).find())
              .toList();
      published.addAll(own);
      if (!leaving.isEmpty()) {
        var unshared = new DefinitionFactory(workspace, _ -> true);
        published.addAll(load(RootPaths.parent(lib), leaving, true, unshared).files());
      }
    }
    return published;
  }

  private Loaded load(
      String folder, List<String> entries, boolean launched, DefinitionFactory factory) {
    var glue = new GlueBuilder();
    var interpreter = new Interpreter(workspace, folder);
    var bundle = new Bundle(workspace, files, folder);
    var loadPath = new LoadPath(workspace, settings, interpreter.paths);
    var loader = new FileLoader(workspace, files, bundle, interpreter, loadPath, glue, entries);
    var dsl = new Dsl(interpreter, glue, settings);
    var loading = new LoadListener(interpreter, loader, dsl, glue);
    interpreter.use(Mode.LOAD, loading);
    loader.loadEntries(launched);
    loading.finish();

    var trusted =
        settings.assertionModules().stream()
            .flatMap(
                module -> loadPath.find(module).or(() -> loadPath.find("./" + module)).stream())
            .collect(Collectors.toSet());
    var calls = new StepCalls(interpreter, glue);
    calls.scan(loader.loaded(), loader::isGlue);
    var computed = new ComputedSteps(interpreter, loading, calls, glue);
    boolean old = bundle.hasPlainStrings();
    Map<StepDefinition, Registration> registered =
        factory.of(
            dsl.registrations,
            new RubyHandlers(interpreter.object, trusted),
            bundle,
            !old && !loading.registryChanged && !loading.argumentsChanged);
    registered.forEach(
        (definition, registration) -> {
          if (registration.handler() instanceof Closure handler) {
            StepPattern pattern = definition.pattern();
            boolean numberedOtherwise = old && NESTED_CAPTURE.matcher(pattern.display()).find();
            boolean changed = dsl.transformsCapturesOf(pattern) || loading.argumentsChanged;
            computed.follow(definition, handler, !changed && !numberedOtherwise);
          }
        });
    registered.keySet().forEach(glue::add);
    computed.finish();
    return new Loaded(
        glue.build(),
        bundle.expressions(),
        bundle.gherkin(),
        loading.ranksDefinitions(),
        loader.loaded().stream().map(RubyFile::path).toList());
  }
}
