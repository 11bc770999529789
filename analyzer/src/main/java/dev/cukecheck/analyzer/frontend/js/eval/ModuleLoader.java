package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.CompilerHelpers;
import dev.cukecheck.analyzer.frontend.js.builtin.Globals;
import dev.cukecheck.analyzer.frontend.js.builtin.JsonValues;
import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.source.ImportGraph;
import dev.cukecheck.analyzer.frontend.js.source.InstalledSteps;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Environment;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Evaluates each module once, and answers imports. */
final class ModuleLoader {
  private static final int STEPS_PER_STATEMENT = 2_000_000;
  private static final int MAX_IMPORT_DEPTH = 200;
  private static final Pattern COMPUTED_REQUIRE =
      Pattern.compile("\\brequire\\((?!\\s*(['\"])[^'\"]*\\1\\s*\\))");

  private static final Pattern USES_LEGACY_THIS =
      Pattern.compile(
          "this\\.(Given|When|Then|defineStep|Before|After)\\b|=\\s*this\\s*[;,\\n]|\\(this[,)]");

  private final Interpreter interpreter;
  private final Flow flow;
  private final ScriptCache scripts;

  private final InstalledSteps installed;
  final NodeModules node;
  final Packages packages;
  private final Map<String, LoadedModule> loaded = new HashMap<>();
  private final Set<String> missing = new HashSet<>();
  private final Deque<LoadedModule> loading = new ArrayDeque<>();

  ModuleLoader(Interpreter interpreter) {
    this.interpreter = interpreter;
    flow = interpreter.flow;
    scripts = interpreter.scripts;
    Workspace workspace = interpreter.workspace;
    installed =
        new InstalledSteps(interpreter.resolver, path -> workspace.textIfReadable(path).orElse(""));
    node = new NodeModules(workspace, flow);
    interpreter.globals.define("process", node.process());
    packages = new Packages(interpreter, node);
  }

  LoadedModule load(String path) {
    LoadedModule module = loaded.get(path);
    if (module != null) {
      return module;
    }
    var fresh = new LoadedModule(path, flow);
    loaded.put(path, fresh);
    loading.push(fresh);
    flow.afresh(() -> interpreter.recorder.into(fresh.effects, null, () -> evaluate(fresh)));
    loading.pop();
    return fresh;
  }

  /**
   * The exports of what a specifier names.
   *
   * @param forEffect whether the importer takes nothing from the module
   */
  Value require(String specifier, SyntaxNode site, boolean forEffect) {
    return switch (resolve(specifier, site)) {
      case Resolution.File(String path)
          when loading.size() < MAX_IMPORT_DEPTH || loaded.containsKey(path) -> {
        LoadedModule module = load(path);
        interpreter.recorder.loads(module);
        yield module.exports();
      }
      case Resolution.File _ ->
          unread(
              specifier, "imports are nested more than " + MAX_IMPORT_DEPTH + " deep", site, true);
      case Resolution.External(String name) -> packages.exports(name, site, forEffect, of(site));
      case Resolution.Unresolved(String reason) ->
          unread(specifier, reason, site, forEffect && !StepPackages.isAsset(specifier));
    };
  }

  /** The exports for an import that takes names; they may be {@link Value.Deferred}. */
  Value importNames(String specifier, SyntaxNode statement) {
    return deferred(specifier, statement).orElseGet(() -> require(specifier, statement, false));
  }

  /** The exports of a module of the application, which is evaluated only once they are read. */
  Optional<Value> deferred(String specifier, SyntaxNode site) {
    return resolve(specifier, site) instanceof Resolution.File(String path)
            && scripts.applicationCode.startsAt(path)
        ? Optional.of(
            new Value.Deferred(
                () -> loading.size() < MAX_IMPORT_DEPTH ? load(path).exports() : ANY))
        : Optional.empty();
  }

  /** The function {@code require}, with its {@code resolve}. */
  Value requireFunction() {
    return Globals.callable(new Value.Native(this::require), flow)
        .defineFunction("resolve", this::locate)
        .openTo(ANY.member("require"));
  }

  private Value locate(Invocation call) {
    String importer = call.site().file().path();
    Optional<String> file =
        call.string(0).flatMap(name -> interpreter.resolver.locate(name, importer));
    return Text.orUnknown(file.map(NodeModules::absolute));
  }

  /** A call of {@code require} or {@code import}. */
  Value require(Invocation call) {
    boolean forEffect = call.isStatement();
    Optional<String> specifier = call.string(0);
    if (specifier.isPresent()) {
      return require(specifier.get(), call.site(), forEffect);
    }
    boolean inCallback =
        flow.frames().stream().findFirst().filter(frame -> !frame.call().written()).isPresent();
    if ((forEffect || inCallback)
        && !StepPackages.isAsset(Text.from(call.argument(0)).text().display())) {
      interpreter.recorder.loadTimeGap(UnknownCalls.chosenAtRunTime(call.site()));
    }
    return ANY;
  }

  /** What tells the module behind a specifier from all others. */
  String identify(String specifier, SyntaxNode site) {
    return switch (resolve(specifier, site)) {
      case Resolution.File(String path) -> path;
      case Resolution.External(String name) -> name;
      case Resolution.Unresolved _ -> unresolvedName(specifier, site);
    };
  }

  /** Whether unknown values of this module stand for project code that could not be read. */
  boolean isMissing(String module) {
    return missing.contains(module);
  }

  /** The module in which some code stands. */
  LoadedModule of(SyntaxNode code) {
    return load(code.file().path());
  }

  private Resolution resolve(String specifier, SyntaxNode site) {
    Optional<String> fromRoot = NodeModules.relative(specifier);
    return fromRoot.isPresent()
        ? installed.resolve("./" + fromRoot.get(), "package.json")
        : installed.resolve(specifier, site.file().path());
  }

  private static String unresolvedName(String specifier, SyntaxNode site) {
    return specifier.startsWith(".")
        ? RootPaths.join(RootPaths.parent(site.file().path()), specifier)
        : specifier;
  }

  private Value unread(String specifier, String reason, SyntaxNode site, boolean mayRegister) {
    if (mayRegister) {
      interpreter.recorder.loadTimeGap(
          UnknownCalls.hidingAnyDefinition(
              site,
              "`" + specifier + "` may register steps, but is not read: " + reason,
              "Correct the import, or analyze a root that holds the module."));
    }
    String name = unresolvedName(specifier, site);
    missing.add(name);
    return Unknown.ofModule(name);
  }

  private void evaluate(LoadedModule module) {
    String path = module.path;
    module.object.define("exports", Unknown.ofModule(path)).define("require", requireFunction());
    if (path.endsWith(".json")) {
      scripts
          .files
          .text(path)
          .ifPresent(json -> module.object.define("exports", JsonValues.parse(json, flow)));
    } else if (Scripts.isScript(path)) {
      scripts
          .files
          .get(path)
          .ifPresentOrElse(script -> run(script, module), () -> unreadable(path));
    }
  }

  private void unreadable(String path) {
    String cause = scripts.files.failure(path).orElse("");
    String remedy = "Make the file readable, or exclude it.";
    Gap gap = Gap.of(Gap.Kind.EXCLUDED_FILE, Span.ofLine(path, 1), cause, remedy);
    interpreter.recorder.add(gap.hidingDefinitionsOf(PartialText.UNKNOWN));
  }

  private void run(Script script, LoadedModule module) {
    SourceFile source = script.source();
    interpreter.reassignments.addAll(script.reassignments());
    var exports = new JsObject(flow);
    module.object.define("exports", exports).openTo(ANY);
    SyntaxGaps.of(source, interpreter.names, interpreter.chosenFiles.contains(module.path))
        .ifPresent(interpreter.recorder::add);
    if (!source.errors().isEmpty()) {
      exports.openTo(Unknown.ofModule(module.path));
    }
    var wrapper = new Environment(flow);
    wrapper.declare("module", module.object, true);
    wrapper.declare("exports", exports, false);
    wrapper.declare("this", exports, true);
    wrapper.declare("require", module.object.get("require"), true);
    wrapper.declare("__filename", Text.of(NodeModules.absolute(module.path)), true);
    wrapper.declare(
        "__dirname", Text.of(NodeModules.absolute(RootPaths.parent(module.path))), true);
    Environment environment = wrapper.inner();

    List<SyntaxNode> body = source.root().children();
    new Declarations(interpreter, environment).hoistVars(source.root());
    new Declarations(interpreter, environment).hoist(body);
    new Imports(interpreter, script, environment, exports).link(body);
    var statements = new Statements(interpreter);
    for (SyntaxNode statement : body) {
      Optional<Completion> end =
          flow.computeWithin(STEPS_PER_STATEMENT, () -> statements.run(statement, environment));
      if (end.isEmpty()) {
        giveUp(statement, environment);
      } else if (end.get().mayJump()) {
        // CommonJS allows a return at the top level.
        flow.mayHaveJumped(statement);
      }
    }
  }

  /** Cucumber.js 1 calls what a support file exports, with the registrars as {@code this}. */
  void runSupportFunction(LoadedModule module) {
    if (CompilerHelpers.defaultOf(module.exports()) instanceof Closure function
        && !function.wasCalled()
        && !function.isArrow()
        && !function.isClass()
        && USES_LEGACY_THIS.matcher(function.node().text()).find()) {
      interpreter.recorder.into(module.effects, null, () -> callWithRegistrars(function));
    }
  }

  private void callWithRegistrars(Closure function) {
    Framework cucumber = Framework.CUCUMBER_JS;
    Value self =
        Registrar.namespace(cucumber, cucumber.handedOut(), Registrar.Source.LEGACY_THIS, flow);
    Runnable call = () -> interpreter.callBack(function, self, List.of(), function.node());
    if (!flow.withinBudget(STEPS_PER_STATEMENT, call)) {
      giveUp(function.node(), function.environment());
    }
  }

  /** Accounts for load-time code that was not evaluated to its end. */
  void giveUp(SyntaxNode statement, Environment environment) {
    if (interpreter.reachability.of(statement, environment) || mayRequireSteps(statement)) {
      interpreter.recorder.loadTimeGap(
          Gap.of(
                  Gap.Kind.LIMIT,
                  statement.span(),
                  "this code is too costly to evaluate, and may register steps",
                  "Keep registrations apart from heavy computation.")
              .hidingDefinitionsOf(PartialText.UNKNOWN));
    }
    new Declarations(interpreter, environment).forgetAllMentioned(statement);
  }

  private boolean mayRequireSteps(SyntaxNode code) {
    return COMPUTED_REQUIRE.matcher(code.text()).find()
        || ImportGraph.specifiers(code.text()).stream()
            .anyMatch(
                specifier ->
                    switch (resolve(specifier, code)) {
                      case Resolution.File(String path) ->
                          scripts.applicationCode.leadsToSteps(path);
                      case Resolution.External(String name) -> StepPackages.suggestsSteps(name);
                      case Resolution.Unresolved _ -> true;
                    });
  }
}
