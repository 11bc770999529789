package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.Parameters;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.syntax.Nodes;
import dev.cukecheck.analyzer.frontend.js.value.Closure;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Arity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** How many arguments a runner lets a handler take, going by the handler's length. */
final class Arities {
  private static final int FIRST_PLAYWRIGHT_BDD_TO_COUNT = 9;
  private static final Pattern CHECK_MAY_BE_OFF =
      Pattern.compile("\\barityCheck\\b(?![\"']?\\s*:\\s*true)");

  private final Workspace workspace;
  private final DataFiles data;
  private final Map<String, Boolean> countsByPackage = new HashMap<>();

  Arities(Workspace workspace, DataFiles data) {
    this.workspace = workspace;
    this.data = data;
  }

  /** The arity of a handler that a call registers with these options. */
  Arity of(Registrar registrar, Invocation call, Value options, Value handler) {
    if (registrar.framework() == Framework.PLAYWRIGHT_BDD) {
      Value own = call.option(options, "arityCheck");
      String folder = data.packageOf(call.folder());
      if (own != TRUE
          && (own != UNDEFINED
              || !countsByPackage.computeIfAbsent(folder, this::playwrightCounts))) {
        return Arity.ANY;
      }
    }
    return of(handler, registrar.parameters());
  }

  /** A step file may serve several configurations, so one that turns the check off is enough. */
  private boolean playwrightCounts(String folder) {
    return data.majorVersion(folder, "playwright-bdd").orElse(0) >= FIRST_PLAYWRIGHT_BDD_TO_COUNT
        && workspace.files().stream()
            .filter(
                file ->
                    Scripts.isScript(file)
                        && (file.contains("conf") || file.contains("playwright")))
            .flatMap(file -> workspace.textIfReadable(file).stream())
            .noneMatch(text -> text.contains("defineBdd") && CHECK_MAY_BE_OFF.matcher(text).find());
  }

  private static Arity of(Value handler, Parameters counted) {
    if (!(handler instanceof Closure function) || function.hasOwn("length")) {
      return Arity.ANY;
    }
    var declared = new ArrayList<>(Nodes.parameters(function.node()));
    declared.removeIf(each -> Nodes.patternOf(each).is("rest_pattern"));
    int length = 0;
    while (length < declared.size() && Nodes.defaultOf(declared.get(length)) == null) {
      length++;
    }
    // A compiler that targets ES5 makes parameters with defaults count.
    return switch (counted) {
      case UNCOUNTED -> Arity.ANY;
      case EXACT -> new Arity(length, declared.size());
      case OR_CALLBACK -> new Arity(Math.max(0, length - 1), declared.size());
      case AFTER_FIXTURES -> new Arity(Math.max(0, length - 1), Math.max(0, declared.size() - 1));
    };
  }
}
