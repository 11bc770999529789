package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.Captures;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.pattern.FormatRegex;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Compiles a pattern once for all scopes that agree on the parameter types that it names. */
final class PatternCompiler {
  private static final int MAX_LENGTH = 100_000;

  private final Map<StepPattern, List<Compiled>> compiled = new ConcurrentHashMap<>();

  private final Map<StepPattern, List<Compiled>> earlier;

  /** Takes over those of another version's matchers that are asked for again. */
  PatternCompiler(@Nullable PatternCompiler earlier) {
    this.earlier = earlier == null ? Map.of() : earlier.compiled;
  }

  /** A matcher, and the syntax and the regexes of the types that went into it. */
  private record Compiled(
      StepMatcher matcher, PatternSyntax syntax, Map<String, List<String>> types) {
    boolean holdsFor(ParameterTypes others) {
      for (String name : types.keySet()) {
        if (!others.regexesOf(name).equals(types.get(name))) {
          return false;
        }
      }
      return Objects.equals(syntax, others.syntax());
    }
  }

  StepMatcher matcherOf(StepPattern pattern, ParameterTypes types) {
    List<Compiled> versions =
        compiled.computeIfAbsent(
            pattern, _ -> new CopyOnWriteArrayList<>(earlier.getOrDefault(pattern, List.of())));
    synchronized (versions) {
      for (Compiled version : versions) {
        if (version.holdsFor(types)) {
          return version.matcher();
        }
      }
      var compilation = new Compilation(pattern, types);
      versions.add(new Compiled(compilation.run(), types.syntax(), Map.copyOf(compilation.named)));
      return versions.getLast().matcher();
    }
  }

  private static final class Compilation {
    final Map<String, List<String>> named = new HashMap<>();
    private final List<String> typeNames = new ArrayList<>();
    private final List<String> undefined = new ArrayList<>();
    private final List<String> unknown = new ArrayList<>();
    private final StepPattern pattern;
    private final ParameterTypes types;
    private final String flags;

    Compilation(StepPattern pattern, ParameterTypes types) {
      this.pattern = pattern;
      this.types = types;
      flags =
          pattern.flags()
              + switch (pattern.kind()) {
                case EXPRESSION -> types.syntax().expressions().flags();
                case FORMAT -> "s";
                case REGEX, LITERAL -> "";
              };
    }

    StepMatcher run() {
      String text = pattern.text().marked();
      if (text.length() > MAX_LENGTH) {
        return unrunnable(
            "the pattern is longer than the limit of " + MAX_LENGTH + " characters", "Shorten it.");
      }
      return switch (pattern.kind()) {
        case REGEX -> regex(text);
        case FORMAT -> typed(FormatRegex.of(text, this::regexOf));
        case LITERAL -> regex("^" + StepRegex.quote(text) + "$");
        case EXPRESSION -> expression(text, types.syntax().expressions());
      };
    }

    private StepMatcher expression(String text, ExpressionSyntax syntax) {
      String source;
      try {
        source = syntax.toRegex(text, this::regexesOf);
      } catch (InvalidRegexException e) {
        return refused(syntax.openingOf(text), e);
      }
      return typed(source);
    }

    /** A format brings its own types; the configuration says what the unknown ones match. */
    private @Nullable String regexOf(FormatRegex.Field field) {
      String own = pattern.types().get(field.type());
      if (own == null ? field.hasBuiltInType() : !own.contains(PartialText.HOLE)) {
        // The colon keeps the name apart from those of an expression's types.
        typeNames.add(field.type().isEmpty() ? "" : ":" + field.type());
        return own;
      }
      return String.join("|", regexesOf(field.type()));
    }

    private StepMatcher typed(String source) {
      if (pattern.isKnown() && !undefined.isEmpty()) {
        return new StepMatcher.UndefinedTypes(widen(source), undefined);
      }
      if (pattern.isKnown() && !unknown.isEmpty()) {
        return new StepMatcher.Approximate(
            widen(source),
            "what the parameter type {" + unknown.getFirst() + "} matches is not known",
            "Give its regex under `parameterTypes` in the configuration.",
            unknown);
      }
      return regex(source);
    }

    private List<String> regexesOf(String name) {
      typeNames.add(name);
      List<String> regexes = named.computeIfAbsent(name, types::regexesOf);
      boolean foreign =
          pattern.kind() == StepPattern.Kind.FORMAT && CucumberExpressions.isBuiltIn(name);
      if (regexes.isEmpty() || foreign) {
        String own = pattern.types().get(name);
        if (own == null) {
          undefined.add(name);
          return ParameterTypes.UNKNOWN;
        }
        regexes = List.of(own);
      }
      if (String.join("", regexes).contains(PartialText.HOLE)) {
        unknown.add(name);
      }
      return regexes;
    }

    private StepMatcher regex(String source) {
      if (!pattern.isKnown()) {
        return partial(source);
      }
      try {
        StepRegex regex = types.syntax().compile(source, flags);
        boolean isRegex = pattern.kind() == StepPattern.Kind.REGEX;
        Captures passed = isRegex ? types.syntax().captures() : Captures.OUTERMOST;
        return new StepMatcher.Exact(regex, List.copyOf(typeNames), passed);
      } catch (InvalidRegexException e) {
        return refused(source, e);
      } catch (UndecidedException e) {
        return unrunnable(
            "`" + pattern.display() + "` cannot be run: " + e.getMessage(),
            "Write the regex without it.");
      }
    }

    private static StepMatcher unrunnable(String cause, String remedy) {
      return new StepMatcher.Approximate(Regex.Repeat.ANYTHING, cause, remedy, List.of());
    }

    private StepMatcher refused(String source, InvalidRegexException refusal) {
      return pattern.isKnown()
          ? new StepMatcher.Invalid(widen(source), String.valueOf(refusal.getMessage()))
          : partial(source);
    }

    private StepMatcher partial(String source) {
      String cause =
          pattern.text().equals(PartialText.UNKNOWN)
              ? "this definition's pattern is known only at run time"
              : "part of the pattern `" + pattern.display() + "` is known only at run time";
      return new StepMatcher.Approximate(
          widen(source),
          cause,
          "Build it from literals and constants, or pass a real run's stream with --messages.",
          List.of());
    }

    private Regex widen(String source) {
      return types.syntax().widen(source, flags);
    }
  }
}
