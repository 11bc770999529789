package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.analyzer.concurrent.Parallel;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.StepPackages;
import dev.cukecheck.analyzer.frontend.js.resolve.ModuleResolver;
import dev.cukecheck.analyzer.frontend.js.resolve.Resolution;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.source.Signs;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Recognizes, without parsing, imports that lead into a large body of code with no sign of steps.
 * Such modules are evaluated only when a value of theirs is read.
 */
final class ApplicationCode {
  /** Below this, all is evaluated, since a helper may fill a list that patterns are made from. */
  private static final int MANY_FILES = 100;

  private static final List<String> SIGNS =
      List.of("Given", "When", "Then", "And", "But", "defineStep", "defineParameterType");

  private final Workspace workspace;
  private final ModuleResolver resolver;
  private final List<String> registrations;
  private final Map<String, Scan> scans = new HashMap<>();
  private final Set<String> application = new HashSet<>();
  private final Set<String> leadingToSteps = new HashSet<>();

  private record Scan(boolean hasSign, List<String> imports) {}

  ApplicationCode(Workspace workspace, ModuleResolver resolver, List<String> registrations) {
    this.workspace = workspace;
    this.resolver = resolver;
    this.registrations = registrations;
  }

  boolean startsAt(String path) {
    var importerOf = new HashMap<>(Map.of(path, ""));
    boolean large = false;
    for (List<String> wave = List.of(path); !wave.isEmpty(); ) {
      large |= wave.stream().anyMatch(application::contains);
      List<String> undecided = wave.stream().filter(file -> !application.contains(file)).toList();
      scanAll(undecided);
      var next = new ArrayList<String>();
      for (String file : undecided) {
        Scan scan = Objects.requireNonNull(scans.get(file));
        if (scan.hasSign() || leadingToSteps.contains(file)) {
          for (String step = file; step != null; step = importerOf.get(step)) {
            leadingToSteps.add(step);
          }
          return false;
        }
        scan.imports().stream()
            .filter(each -> importerOf.putIfAbsent(each, file) == null)
            .forEach(next::add);
      }
      wave = next;
    }
    if (!large && importerOf.size() <= MANY_FILES) {
      return false;
    }
    application.addAll(importerOf.keySet());
    return true;
  }

  /** Whether a module, or one that it imports at any distance, shows a sign of steps. */
  boolean leadsToSteps(String path) {
    return !startsAt(path) && leadingToSteps.contains(path);
  }

  private void scanAll(List<String> files) {
    List<String> fresh = files.stream().filter(file -> !scans.containsKey(file)).toList();
    List<Scan> results = Parallel.map(fresh, this::scan);
    for (int at = 0; at < fresh.size(); at++) {
      scans.put(fresh.get(at), results.get(at));
    }
  }

  private Scan scan(String path) {
    String text;
    try {
      text = Scripts.isScript(path) ? workspace.text(path) : "";
    } catch (CannotCheckException _) {
      return new Scan(true, List.of()); // Loading the file reports why it can't be read.
    }
    boolean hasSign =
        SIGNS.stream().anyMatch(name -> calls(text, name))
            || registrations.stream().anyMatch(text::contains);
    var imports = new ArrayList<String>();
    for (String specifier : Signs.specifiers(text)) {
      switch (resolver.resolve(specifier, path)) {
        case Resolution.File(String file) -> imports.add(file);
        case Resolution.External(String name) ->
            hasSign |= Framework.isModule(name) || StepPackages.isStepLibrary(name);
        case Resolution.Unresolved _ -> {}
      }
    }
    return new Scan(hasSign, imports);
  }

  private static boolean calls(String text, String name) {
    for (int at = text.indexOf(name + "("); at >= 0; at = text.indexOf(name + "(", at + 1)) {
      if (at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1))) {
        return true;
      }
    }
    return false;
  }
}
