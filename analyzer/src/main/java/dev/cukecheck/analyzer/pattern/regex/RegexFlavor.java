package dev.cukecheck.analyzer.pattern.regex;

/** Whose regular expressions, and whose built-in parameter types, a runner uses. */
public enum RegexFlavor {
  JAVASCRIPT,
  RUBY,
  JAVA
}
