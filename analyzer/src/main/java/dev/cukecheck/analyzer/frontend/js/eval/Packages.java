package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;

import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.Manifests;
import dev.cukecheck.analyzer.frontend.js.resolve.PackageSpecifier;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What importing an installed package gives: a framework, a part of Node, or something unknown. */
final class Packages {
  private final Interpreter interpreter;
  private final NodeModules node;
  private final Manifests manifests;

  private final Map<List<Object>, Gap> gaps = new HashMap<>();

  private final Map<List<Object>, Value> namespaces = new HashMap<>();
  private final Map<String, Value> exports = new HashMap<>();

  Packages(Interpreter interpreter, NodeModules node) {
    this.interpreter = interpreter;
    this.node = node;
    manifests = new Manifests(interpreter.workspace);
  }

  Value exports(String specifier, SyntaxNode site, boolean forEffect, LoadedModule importer) {
    Optional<Framework> framework = Framework.ofModule(specifier);
    if (framework.isPresent()) {
      Framework running = runnerOf(framework.get(), importer.path);
      importer.frameworks.add(running);
      if (specifier.equals(EarlyCucumber.PACKAGE)) {
        importer.earlyExpressions =
            Optional.of(EarlyCucumber.expressionsFor(importer.path, interpreter.workspace));
      }
      return namespaces.computeIfAbsent(
          List.of(running, specifier), _ -> namespace(running, framework.get(), specifier));
    }
    if (mayRegisterSteps(specifier, forEffect, importer.path)) {
      interpreter.recorder.loadTimeGap(unread(specifier, site));
    }
    return exports.computeIfAbsent(
        specifier, _ -> builtIn(specifier).orElse(Unknown.ofModule(specifier)));
  }

  private boolean mayRegisterSteps(String specifier, boolean forEffect, String importer) {
    boolean isLibrary = StepPackages.isStepLibrary(specifier);
    // A library may use the project's runner without declaring it.
    if (isLibrary && (forEffect || StepPackages.isAboutCucumber(specifier))) {
      return true;
    }
    return (isLibrary || (forEffect && StepPackages.mayRegisterSteps(specifier)))
        && manifests.of(specifier, importer).map(StepPackages::isAboutCucumber).orElse(true);
  }

  /** One gap for a package, however many files import it. */
  private Gap unread(String specifier, SyntaxNode site) {
    String name = PackageSpecifier.of(specifier).name();
    boolean installed =
        interpreter.resolver.installedFolder(specifier, site.file().path()).isPresent();
    String state = installed ? "none were found behind `" + specifier + "`" : "is not installed";
    String cause = "the package `" + name + "` may register steps, and " + state;
    String remedy =
        installed
            ? "Name its step files under `node_modules` in `definitions`."
            : "Install the project's dependencies under the root, for example with `npm ci`.";
    return gaps.computeIfAbsent(
        List.of(name, installed), _ -> UnknownCalls.hidingAnyDefinition(site, cause, remedy));
  }

  boolean isUnread(String specifier) {
    return exports.containsKey(specifier)
        && !Framework.isPackage(PackageSpecifier.of(specifier).name());
  }

  /**
   * Some runners take the steps that are registered with Cucumber.js, and run them their own way.
   */
  private Framework runnerOf(Framework imported, String importer) {
    if (imported == Framework.CUCUMBER_JS) {
      for (Framework runner : Framework.aroundCucumber()) {
        for (String folder : RootPaths.upFrom(RootPaths.parent(importer))) {
          if (interpreter
              .resolver
              .data()
              .dependency(folder, runner.modules().getFirst())
              .isPresent()) {
            return runner;
          }
        }
      }
    }
    return imported;
  }

  private Optional<Value> builtIn(String specifier) {
    if (specifier.equals("module") || specifier.equals("node:module")) {
      return Optional.of(
          JsObject.open(interpreter.flow)
              .defineFunction("createRequire", _ -> interpreter.modules.requireFunction()));
    }
    return node.find(specifier);
  }

  private JsObject namespace(Framework running, Framework framework, String specifier) {
    Map<String, Export> table = framework.exports(specifier);
    return Registrar.namespace(running, table, Registrar.Source.IMPORT, interpreter.flow)
        .define("__esModule", TRUE) // No framework has a default export.
        .openTo(Unknown.ofModule(framework.modules().getFirst()));
  }
}
