package dev.cukecheck.analyzer.frontend.js.framework;

import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;

/** What a function that a framework exports does when it is called. */
public sealed interface Export {

  /** Takes a pattern, perhaps options, and a handler. */
  record Step(Keyword keyword) implements Export {}

  /** Takes a pattern and perhaps options, and gives a decorator for the handler. */
  record StepDecorator(Keyword keyword) implements Export {}

  /** Takes perhaps tags or options, and the hook's code; or gives a decorator for that code. */
  record DefineHook(Hook.Type type) implements Export {}

  /** The functions that need no further data. */
  enum Special implements Export {
    PARAMETER_TYPE,
    /** Takes a pattern and a handler, which replace the definition with that pattern. */
    OVERRIDE_STEP,
    /** Takes a function that gives steps, a line each, and makes a handler that runs them. */
    STEP_TEMPLATE,
    /** Takes the world and a step's text, and runs that step. */
    RUN_STEP,
    /** Gives the framework's {@link Framework#handedOut() registrars}, with default tags. */
    CREATE_REGISTRARS,
    /** Calls back with the framework's {@link Framework#handedOut() registrars}. */
    WITH_REGISTRARS,
    /** Takes the path of a feature, and options. */
    LOAD_FEATURE,
    /** Takes a glob of features, and options. */
    LOAD_FEATURES,
    /** Takes the default options for loading features. */
    CONFIGURE,
    /** Takes a feature, and calls back with a {@link #BIND_SCENARIO} function. */
    BIND_FEATURE,
    /** Takes a feature, and calls back with a function for each of its parts. */
    DESCRIBE_FEATURE,
    /** Takes a rule's title, and calls back with a function for each of its parts. */
    DESCRIBE_RULE,
    /** Calls back with the registrars for a background's steps. */
    BIND_BACKGROUND,
    /** Calls back with the registrars for steps that any test may leave out. */
    SHARE_STEPS,
    /** Takes a title, and calls back with the registrars for that scenario's steps. */
    BIND_SCENARIO,
    /** Takes features, and calls back with the registrars for all their steps. */
    BIND_BY_TEXT,
    /** Gives a class decorator that may carry tags for the class's steps. */
    CLASS_DECORATOR
  }
}
