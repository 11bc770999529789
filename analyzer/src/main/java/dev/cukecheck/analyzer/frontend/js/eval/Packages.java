package dev.cukecheck.analyzer.frontend.js.eval;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.builtin.NodeModules;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.Manifests;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Registrar;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Unknown;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What importing an installed package gives: a framework, a part of Node, or something unknown. */
final class Packages {
  private final Interpreter interpreter;
  private final NodeModules node;
  private final Manifests manifests;
  private final Workspace workspace;
  private final Map<String, Value> exports = new HashMap<>();

  Packages(Interpreter interpreter, NodeModules node, Workspace workspace) {
    this.manifests = new Manifests(workspace);
    this.interpreter = interpreter;
    this.node = node;
    this.workspace = workspace;
  }

  Value exports(String specifier, SyntaxNode site, boolean forEffect, ModuleEffects importer) {
    Optional<Framework> framework = Framework.ofModule(specifier);
    if (framework.isPresent()) {
      importer.imports(framework.get());
      if (specifier.equals(EarlyCucumber.PACKAGE)) {
        importer.imports(EarlyCucumber.expressionsFor(importer.path(), workspace));
      }
      return exports.computeIfAbsent(specifier, _ -> namespace(framework.get(), specifier));
    }
    if ((StepPackages.isStepLibrary(specifier)
            || (forEffect && StepPackages.mayRegisterSteps(specifier)))
        && manifests
            .of(specifier, importer.path())
            .map(StepPackages::isAboutCucumber)
            .orElse(true)) {
      interpreter.recorder.loadTimeGap(
          UnknownCalls.hidingAnyDefinition(
              site,
              "the package `" + specifier + "` may register steps, and is not read",
              "Name its files under `node_modules` in `definitions`."));
    }
    return exports.computeIfAbsent(
        specifier, _ -> builtIn(specifier).orElse(Unknown.ofModule(specifier)));
  }

  private Optional<Value> builtIn(String specifier) {
    if (specifier.equals("module") || specifier.equals("node:module")) {
      var module = new JsObject(interpreter.flow());
      module.define(
          "createRequire", new Value.Native(_ -> new Value.Native(interpreter.modules::require)));
      return Optional.of(module.openTo(ANY));
    }
    return node.find(specifier);
  }

  private JsObject namespace(Framework framework, String specifier) {
    JsObject namespace =
        Registrar.namespace(
            framework,
            framework.exports(specifier),
            Registrar.Source.IMPORT,
            Text.EMPTY,
            interpreter.flow());
    // No framework has a default export.
    namespace.define("__esModule", TRUE);
    return namespace.openTo(Unknown.ofModule(framework.modules().getFirst()));
  }
}
