package dev.cukecheck.analyzer.frontend.js.source;

import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.PackageSpecifier;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * Resolves imports into those installed modules that hold steps. Any other stays external, and of
 * most packages only the manifest is read. Safe on any thread.
 */
public final class InstalledSteps {
  private final ModuleResolver resolver;
  private final Function<String, String> texts;
  private final Map<String, Boolean> candidates = new ConcurrentHashMap<>();
  private final Map<String, Boolean> entries = new ConcurrentHashMap<>();

  public InstalledSteps(ModuleResolver resolver, Function<String, String> texts) {
    this.resolver = resolver;
    this.texts = texts;
  }

  /** As {@link ModuleResolver#resolve}, but with the file of an installed module that has steps. */
  public Resolution resolve(String specifier, String importer) {
    Resolution found = resolver.resolve(specifier, importer);
    if (found instanceof Resolution.External(String name)) {
      // A library may load its files by computed names, which only evaluation follows.
      return candidate(name, importer)
          .filter(
              file ->
                  StepPackages.isStepLibrary(name)
                      || entries.computeIfAbsent(file, this::leadsToSteps))
          .<Resolution>map(Resolution.File::new)
          .orElse(found);
    }
    return found;
  }

  private Optional<String> candidate(String specifier, String importer) {
    if (specifier.startsWith("node:") || Framework.isModule(specifier)) {
      return Optional.empty();
    }
    return resolver
        .installedFolder(specifier, importer)
        .filter(_ -> !Framework.isPackage(PackageSpecifier.of(specifier).name()))
        .filter(folder -> candidates.computeIfAbsent(folder, this::mayHoldSteps))
        .flatMap(_ -> resolver.installedFile(specifier, importer))
        .filter(Scripts::isScript);
  }

  /** Its manifest speaks of a runner, or it gathers other libraries of steps. */
  private boolean mayHoldSteps(String folder) {
    JsonNode manifest = resolver.data().manifest(folder);
    return StepPackages.isAboutCucumber(manifest.toString())
        || manifest.path("dependencies").propertyNames().stream()
            .anyMatch(StepPackages::isStepLibrary);
  }

  private boolean leadsToSteps(String entry) {
    var seen = new HashSet<>(List.of(entry));
    for (var open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      String file = open.remove();
      ScriptSigns signs = RegistrarNames.STANDARD.signsIn(texts.apply(file));
      if (showsSteps(signs)) {
        return true;
      }
      for (String specifier : signs.specifiers()) {
        Optional<String> next =
            switch (resolver.resolve(specifier, file)) {
              case Resolution.File(String path) -> Optional.of(path).filter(Scripts::isScript);
              case Resolution.External(String name) -> candidate(name, file);
              case Resolution.Unresolved _ -> Optional.empty();
            };
        next.filter(seen::add).ifPresent(open::add);
      }
    }
    return false;
  }

  /** Parsers and reporters have the same words, but take no registrar from a runner. */
  private static boolean showsSteps(ScriptSigns signs) {
    return ScriptSigns.frameworksAmong(signs.specifiers()).isEmpty()
        ? signs.callsRegistrarWithPattern()
        : signs.registersInGlue() || signs.renamesRegistrar();
  }
}
