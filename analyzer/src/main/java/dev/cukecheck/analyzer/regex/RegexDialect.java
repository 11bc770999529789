package dev.cukecheck.analyzer.regex;

/** Whose regular expressions, and whose built-in parameter types, a runner uses. */
public enum RegexDialect {
  JAVASCRIPT,
  RUBY,
  JAVA
}
