package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.discovery.RootPaths;
import dev.cukecheck.analyzer.discovery.Workspace;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.handler.Arities;
import dev.cukecheck.analyzer.frontend.ruby.handler.Handlers;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.frontend.ruby.value.Closure;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Loads sets of Ruby files as Cucumber does, and gives what they register. */
public final class RubyProgram {
  private static final Pattern OLD_CUCUMBER = Pattern.compile("(?m)^ {4}cucumber \\([012]\\.");

  private final Workspace workspace;
  private final Settings settings;
  private final RubyFiles files;
  private final Set<String> loaded = new TreeSet<>();

  /** Profiles that load the same file share its definitions. */
  private final Map<Identity, List<StepDefinition>> shared = new HashMap<>();

  private record Identity(Span span, StepPattern pattern) {}

  public RubyProgram(Workspace workspace, Settings settings, RubyFiles files) {
    this.workspace = workspace;
    this.settings = settings;
    this.files = files;
  }

  /** Whether a file's text seems to define or call steps, or to define a parameter type. */
  public static boolean concernsSteps(String text) {
    return Keywords.appearIn(text) || StepCalls.appearIn(text) || text.contains("ParameterType(");
  }

  /** The files that any load so far has read. */
  public Set<String> loaded() {
    return Collections.unmodifiableSet(loaded);
  }

  /**
   * Loads files and what they require.
   *
   * @param folder the runner's working directory
   * @param isWanted whether the definitions of a file count, or it is read only for their sake
   */
  public Glue load(String folder, List<String> entries, Predicate<String> isWanted) {
    var doubts = new Doubts();
    var interpreter = new Interpreter(workspace, folder);
    var loadPath = new LoadPath(workspace, settings, interpreter.paths());
    var loader = new Loader(workspace, files, interpreter, loadPath, doubts, entries);
    var dsl = new Dsl(interpreter, doubts, settings);
    var loadTime = new LoadTime(interpreter, loader, dsl, doubts);
    interpreter.use(Mode.LOAD, loadTime);
    loader.loadEntries();
    loadTime.finish();
    loader.loaded().forEach(file -> loaded.add(file.path()));

    var trusted =
        settings.assertionModules().stream()
            .flatMap(
                module -> loadPath.find(module).or(() -> loadPath.find("./" + module)).stream())
            .collect(Collectors.toSet());
    var calls = new StepCalls(interpreter);
    calls.scan(loader.loaded(), loader::isGlue);
    var runTime = new RunTime(interpreter, loadTime, calls);
    Map<StepDefinition, Registration> definitions =
        define(
            dsl.registrations.stream()
                .filter(each -> isWanted.test(each.site().file().path()))
                .toList(),
            new Handlers(interpreter.object(), trusted),
            hasOldCucumber(folder));
    definitions.forEach(
        (definition, registration) -> {
          if (registration.handler() instanceof Closure handler) {
            runTime.follow(definition, handler, !dsl.transformsCapturesOf(definition.pattern()));
          }
        });
    return new Glue(
        List.copyOf(definitions.keySet()),
        dsl.parameterTypes,
        dsl.hooks,
        runTime.finish(),
        doubts.all());
  }

  private Map<StepDefinition, Registration> define(
      List<Registration> registrations, Handlers handlers, boolean plainStrings) {
    Map<SyntaxNode, Long> perSite =
        registrations.stream()
            .collect(Collectors.groupingBy(Registration::site, Collectors.counting()));
    var occurrences = new HashMap<Identity, Integer>();
    var definitions = new LinkedHashMap<StepDefinition, Registration>();
    for (Registration registration : registrations) {
      SyntaxNode site = registration.site();
      var identity = new Identity(site.span(), registration.pattern(plainStrings));
      List<StepDefinition> instances = shared.computeIfAbsent(identity, _ -> new ArrayList<>());
      int occurrence = occurrences.merge(identity, 1, Integer::sum);
      if (instances.size() < occurrence) {
        // One block that a loop registers many times is shared on purpose, and no copy.
        boolean once = perSite.getOrDefault(site, 1L) == 1;
        instances.add(
            StepDefinition.builder(identity.span, identity.pattern)
                .keyword(Keywords.roleOf(registration.call().name()))
                .handler(
                    once
                        ? handlers.of(registration.handler(), registration.call()).orElse(null)
                        : null)
                .arity(Arities.of(registration.handler()))
                .condition(registration.condition())
                .fromLibrary(isInstalled(site.file().path()))
                .build());
      }
      definitions.put(instances.get(occurrence - 1), registration);
    }
    return definitions;
  }

  private boolean isInstalled(String path) {
    return !workspace.isListed(path) || path.matches("(?:.*/)?(?:vendor|gems)/.*/lib/.*");
  }

  private boolean hasOldCucumber(String folder) {
    return RootPaths.upFrom(folder).stream()
        .map(each -> RootPaths.join(each, "Gemfile.lock"))
        .filter(workspace::isFile)
        .limit(1)
        .anyMatch(lock -> OLD_CUCUMBER.matcher(files.textOf(lock)).find());
  }
}
