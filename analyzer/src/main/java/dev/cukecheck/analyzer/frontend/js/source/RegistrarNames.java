package dev.cukecheck.analyzer.frontend.js.source;

import java.util.List;
import java.util.stream.Stream;

/** The names of the functions that register steps, the user's own included. */
public final class RegistrarNames {
  /** The method of qavajs's world that runs a step by its text. */
  public static final String WORLD_RUNS_STEP = "executeStep";

  /** Hardly anything but a step registrar has these names. */
  private static final List<String> DISTINCT = List.of("Given", "When", "Then", "defineStep");

  static final List<String> CONJUNCTIONS = List.of("And", "But");
  static final String PARAMETER_TYPE = "defineParameterType";

  /** Other things have these names too. */
  static final List<String> COMMON = List.of("Step", "createBdd");

  /** These count only as plain functions, which a promise's {@code .then} is not. */
  static final List<String> LOWER_CASE = List.of("given", "when", "then");

  /** Without any of the user's. */
  public static final RegistrarNames STANDARD = new RegistrarNames(List.of());

  private final List<String> configured;
  private final List<String> stepNames;
  private final NameFinder finder;

  public RegistrarNames(List<String> registrations) {
    configured = registrations.stream().filter(name -> !name.isEmpty()).toList();
    stepNames = Stream.concat(DISTINCT.stream(), configured.stream()).toList();
    finder =
        new NameFinder(
            Stream.of(
                    stepNames,
                    CONJUNCTIONS,
                    List.of(PARAMETER_TYPE),
                    COMMON,
                    LOWER_CASE,
                    ScriptSigns.IMPORT_KEYWORDS)
                .flatMap(List::stream)
                .distinct()
                .toList());
  }

  /** Whether a function of this name registers steps, wherever it comes from. */
  public static boolean registersSteps(String name) {
    return DISTINCT.contains(name) || CONJUNCTIONS.contains(name);
  }

  /** Whether a function of this name registers steps if a package exports it. */
  public static boolean registersStepsIfImported(String name) {
    return LOWER_CASE.contains(name) || name.equals("Step");
  }

  /** Whether the settings name the function as a registrar. */
  public boolean isConfigured(String name) {
    return configured.contains(name);
  }

  /** Whether the name alone suggests a function that registers steps or parameter types. */
  public boolean isRegistrar(String name) {
    return registersSteps(name) || name.equals(PARAMETER_TYPE) || isConfigured(name);
  }

  /** Looks for these names, and for imports, in a script's text. */
  public ScriptSigns signsIn(String text) {
    return new ScriptSigns(text, finder.in(text), stepNames);
  }
}
