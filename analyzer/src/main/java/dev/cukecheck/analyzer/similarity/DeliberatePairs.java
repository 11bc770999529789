package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.regex.Pattern;

/** Pairs of definitions that are alike on purpose, and that no edit could make into one. */
final class DeliberatePairs {
  /** A word of a regex that captures all up to a delimiter, such as {@code "([^"]*)"}. */
  private static final Pattern DELIMITED =
      Pattern.compile("(?<!\\S)\\S{0,8}\\(\\[\\^\\\\?(.)][*+]\\)[^\\s($]?");

  private DeliberatePairs() {}

  static boolean include(ComparedDefinition a, ComparedDefinition b, Lexicon lexicon) {
    return comeFromOneLoop(a, b)
        || annotateOneMethod(a, b)
        || areRolesOfOneHelper(a, b, lexicon)
        || areInlineAndAttachedForms(a, b)
        || differOnlyInQuotes(a.normalized.text(), b.normalized.text())
        || !customTypes(a).equals(customTypes(b));
  }

  private static boolean comeFromOneLoop(ComparedDefinition a, ComparedDefinition b) {
    return a.definition.span().equals(b.definition.span());
  }

  private static boolean annotateOneMethod(ComparedDefinition a, ComparedDefinition b) {
    Span method = a.handler().span();
    return method.contains(a.definition.span()) && method.contains(b.definition.span());
  }

  /**
   * "I am on the page" and "I go to the page" need their own wordings, and a helper that both hand
   * over to is how Cucumber avoids a copy.
   */
  private static boolean areRolesOfOneHelper(
      ComparedDefinition a, ComparedDefinition b, Lexicon lexicon) {
    Keyword first = a.definition.keyword();
    Keyword second = b.definition.keyword();
    if (first == second || first == Keyword.ANY || second == Keyword.ANY) {
      return false;
    }
    boolean shareACheck =
        (first == Keyword.THEN || second == Keyword.THEN)
            && a.handler().span().equals(b.handler().span());
    return (shareACheck || (callsOneHelper(a.code().body()) && a.code().equals(b.code())))
        && !lexicon.opposes(a.normalized.text(), b.normalized.text());
  }

  private static boolean callsOneHelper(List<Code> statements) {
    return statements.size() == 1
        && switch (statements.getFirst()) {
          case Code.Control control ->
              control.kind() == Code.Control.Kind.RETURN && callsOneHelper(control.parts());
          case Code.Syntax syntax ->
              syntax.kind().equals("await") && callsOneHelper(syntax.parts());
          case Code.Call call ->
              isFunction(call.callee())
                  && call.arguments().stream().noneMatch(DeliberatePairs::spellsOutAnything);
          default -> false;
        };
  }

  private static boolean spellsOutAnything(Code argument) {
    return argument.flattened().stream()
        .anyMatch(part -> part instanceof Code.Literal || part instanceof Code.Lambda);
  }

  /** A method of some object, as in {@code page.goto('/')}, is the step's own code. */
  private static boolean isFunction(Code callee) {
    return callee instanceof Code.Name
        || (callee instanceof Code.Member(Code.Name _, String method) && method.equals("call"));
  }

  /** A last argument that one captures and the other gets as a doc string needs two patterns. */
  private static boolean areInlineAndAttachedForms(ComparedDefinition a, ComparedDefinition b) {
    List<Code> parameters = a.code().parameters();
    int more = Math.max(a.captures(), b.captures());
    return Math.abs(a.captures() - b.captures()) == 1
        && more > 0
        && parameters.size() >= more
        && a.code().body().stream().anyMatch(part -> part.mentions(nameOf(parameters.getLast())));
  }

  /** A parameter without its type or default. */
  private static Code nameOf(Code parameter) {
    return parameter.children().isEmpty() ? parameter : nameOf(parameter.children().getFirst());
  }

  /** Each kind of quote is there for the values that hold the other. */
  private static boolean differOnlyInQuotes(String a, String b) {
    return !delimiters(a).equals(delimiters(b))
        && DELIMITED.matcher(a).replaceAll("").equals(DELIMITED.matcher(b).replaceAll(""));
  }

  private static List<String> delimiters(String pattern) {
    return pattern.contains("[^")
        ? DELIMITED.matcher(pattern).results().map(word -> word.group(1)).toList()
        : List.of();
  }

  /** A type's transformer is code too: with other types, equal handlers do other things. */
  static List<String> customTypes(ComparedDefinition one) {
    return one.matcher.stream()
        .flatMap(matcher -> matcher.typeNames().stream())
        .filter(name -> !CucumberExpressions.isBuiltIn(name))
        .toList();
  }
}
