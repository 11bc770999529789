package dev.cukecheck.analyzer.frontend.python.glue;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.PackageTable;
import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Host;
import dev.cukecheck.analyzer.frontend.python.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run's loading of Python code. Each runner adds its own library. */
public abstract class StepLoader implements Host {
  private static final Pattern DECORATOR = Pattern.compile("(?i)given|when|then|step");
  private static final Pattern STEP_PACKAGE = Pattern.compile("(?i)step|behav(?!ior|iour)|bdd");

  private static final Pattern STEPLESS =
      Pattern.compile(new PackageTable(StepLoader.class).anyOf("without-steps") + "(?:\\..*)?");

  /** What loading some files gave, and every file that ran for it. */
  public record Loaded(Runner runner, Glue glue, Set<String> files) {
    public Loaded(Runner runner, Glue glue, List<Frame> modules) {
      this(
          runner,
          glue,
          modules.stream()
              .map(module -> module.file().path())
              .collect(Collectors.toUnmodifiableSet()));
    }
  }

  protected final SharedGlue shared;
  protected final PythonFiles files;
  protected final Set<String> entries;
  protected final Interpreter interpreter;

  /** Whether the runner is still loading, rather than running hooks or steps. */
  protected boolean loading = true;

  private final String library;

  @SuppressWarnings({"NullAway", "this-escape"}) // The interpreter only stores its host.
  protected StepLoader(
      SharedGlue shared, String library, String workingFolder, List<String> entries) {
    this.shared = shared;
    this.library = library;
    this.entries = new LinkedHashSet<>(entries);
    files = shared.files();
    interpreter = new Interpreter(this, files, workingFolder);
  }

  /** Where the gaps of the code that is running belong. */
  protected abstract GlueBuilder glue();

  /** What one of the runner's own functions returns; null for one that is not modelled. */
  protected abstract @Nullable Value callRunner(String name, Call call);

  @Override
  public @Nullable Value call(Value.External function, Call call) {
    Value own =
        function.name().startsWith(library + ".") ? callRunner(function.lastName(), call) : null;
    return own != null ? own : Converters.call(function, call);
  }

  @Override
  public void unknownCall(Value callee, Call call) {
    String name = Nodes.calledName(call.node());
    if (name.equals("load_module") || name.equals("exec_module")) {
      computedImport(call);
    } else if (call.arguments().anyMatch(this::isRegistrar)) {
      glue()
          .mayDefine(
              call.node().span(),
              "a step decorator is handed to code that is not followed",
              "Apply the decorator where the step is written.");
    } else if (looksLikeStepDecorator(callee, call)) {
      glue()
          .mayDefine(
              call.node().span(),
              "`"
                  + call.node().textOf("function")
                  + "` may define a step, and its source was not found",
              "Analyze a folder that holds its source, or use the runner's own decorator.");
    }
  }

  @Override
  public void externalImport(String module, SyntaxNode statement) {
    String file = statement.file().path();
    boolean isForEffect =
        (statement.child("wildcard_import") != null || !statement.type().startsWith("import"))
            && (entries.contains(file) || !files.isGlue(file))
            && files.mayLeadToSteps(file);
    boolean isAllItDoes =
        entries.contains(file)
            && statement.is("import_statement")
            && statement.file().root().children().stream()
                .allMatch(node -> node.type().startsWith("import"));
    if (loading
        && !STEPLESS.matcher(module).matches()
        && (isForEffect || isAllItDoes || STEP_PACKAGE.matcher(module).find())) {
      glue()
          .mayDefineOrCall(
              statement.span(),
              "`" + module + "` may bring steps, and is not under the root",
              "Analyze a folder that holds its source too, or acknowledge this gap.");
    }
  }

  @Override
  public void computedImport(Call call) {
    guessImports(call.node());
  }

  @Override
  public void unread(Gap.Kind kind, Span span, String cause, String remedy) {
    if (entries.contains(span.path()) || files.mayLeadToSteps(span.path())) {
      glue().mayDefineOrCall(kind, span, cause, remedy);
    }
  }

  /** Code that computes its imports is taken to load the step files in and below its folder. */
  protected final List<Frame> guessImports(SyntaxNode importer) {
    String file = importer.file().path();
    List<String> below =
        files.workspace().filesUnder(RootPaths.parent(file)).stream()
            .filter(
                other -> other.endsWith(".py") && !entries.contains(other) && mayBeImported(other))
            .toList();
    if (below.isEmpty() && loading && (entries.contains(file) || files.isGlue(file))) {
      glue()
          .mayDefineOrCall(
              importer.span(),
              "the code that this loads is computed, and may bring steps",
              "Import each step module by its name.");
    }
    return interpreter.perhaps(
        importer,
        () -> below.stream().flatMap(other -> interpreter.modules().load(other).stream()).toList());
  }

  /** Whether a file is one that a computed import may be meant for. */
  protected abstract boolean mayBeImported(String file);

  /** The keyword for which a function of this name defines steps, if it does. */
  protected static Optional<Keyword> keywordOf(String name) {
    return Optional.of(name.toUpperCase(Locale.ROOT))
        .filter(DECORATOR.asMatchPredicate())
        .map(upper -> upper.equals("STEP") ? Keyword.ANY : Keyword.valueOf(upper));
  }

  /**
   * The registration that a decorator makes.
   *
   * @param made the call that made the decorator, such as {@code given("...")}
   * @param applied the call of the decorator on a function
   */
  protected final Registration registration(
      Call made, Call applied, StepPattern pattern, Keyword keyword) {
    SyntaxNode site = made.node();
    boolean isComputed =
        site.childrenOf("arguments").stream().limit(1).anyMatch(StepLoader::namesAVariable);
    for (Frame frame = made.frame(); isComputed && frame.site() != null; frame = frame.caller()) {
      site = Objects.requireNonNull(frame.site());
    }
    // A wrapper's own function stands for many steps, so the outermost decorated one is the
    // handler.
    SyntaxNode function = applied.first() instanceof Value.Closure closure ? closure.node() : null;
    Frame outer =
        applied.first() instanceof Value.Closure closure ? closure.outer() : applied.frame();
    SyntaxNode node = applied.node();
    for (Frame frame = applied.frame(); node != null; frame = frame.caller()) {
      SyntaxNode decorated = interpreter.decoratedBy(node);
      if (decorated != null) {
        function = decorated;
        outer = frame;
      }
      node = frame.site();
    }
    return new Registration(site, pattern, keyword, function, outer, interpreter.condition());
  }

  /** The variables of those of the files that have run and can concern steps. */
  protected final List<Frame> stepModules(Set<String> paths) {
    return paths.stream()
        .flatMap(path -> Stream.ofNullable(interpreter.modules().loaded().get(path)))
        .filter(module -> files.mayLeadToSteps(module.file().path()))
        .toList();
  }

  /** Makes a gap of each use of a step decorator in a function that loading has not run. */
  protected final void doubtUnreachedDecorators(Set<String> importers) {
    for (Frame module : stepModules(importers)) {
      for (var inFunction : shared.callsInFunctions(module.file()).entrySet()) {
        SyntaxNode call = inFunction.getKey();
        SyntaxNode callee = call.field("function");
        if (callee != null
            && keywordOf(Nodes.calledName(call)).isPresent()
            && interpreter.followersOf(inFunction.getValue()).stream()
                .noneMatch(importers::contains)
            && !callee.text().contains("(")
            && isRegistrar(interpreter.valueOf(callee, module))) {
          glue()
              .mayDefine(
                  call.span(),
                  "this defines a step, in a function whose call was not found",
                  "Define the step at the top level of its file.");
        }
      }
    }
  }

  private static boolean namesAVariable(SyntaxNode pattern) {
    return pattern.is("call")
        ? pattern.childrenOf("arguments").stream().limit(1).anyMatch(StepLoader::namesAVariable)
            || pattern.textOf("function").contains("format")
        : pattern.anyMatch(node -> node.is("identifier"));
  }

  private boolean isRegistrar(Value value) {
    return value instanceof Value.External external
        && external.name().startsWith(library + ".")
        && keywordOf(external.lastName()).isPresent();
  }

  private boolean looksLikeStepDecorator(Value callee, Call call) {
    String name = Nodes.calledName(call.node());
    boolean isKnownOther =
        callee instanceof Value.External(String origin) && STEPLESS.matcher(origin).matches();
    return !isKnownOther
        && !(call.first() instanceof Value.Closure)
        && name.matches("(?i)(?:\\w+_)?(?:given|when|then|step)")
        && interpreter.decoratedBy(call.node()) != null
        && files.mayLeadToSteps(call.node().file().path());
  }
}
