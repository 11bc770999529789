package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.ruby.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The methods that register steps: Cucumber-Ruby has one for each keyword of each dialect. */
public final class Keywords {
  static final String REGISTRAR = "register_rb_step_definition";

  private static final Map<String, Keyword> ROLES = roles();
  private static final Pattern OPENING_CALL =
      Pattern.compile(
          "(?m)^[ \\t]*+([\\p{L}\\p{M}_]++[!?]?)(?:\\(\\s*+| *+)(?:['\"/]|%[^\\s=]|<<[-~'\"A-Z]|[A-Z]\\w*+\\)? ++(?:do|\\{))");

  private static final Pattern INNER_CALL =
      Pattern.compile("(?m)^[^#\\n]*?[{|;] ?(?:Given|When|Then)[ (]++[^:{]");

  /** With the commonest keywords, any pattern will do; a symbol is for an extension of RSpec. */
  private static final Pattern COMPUTED_CALL =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:Given|When|Then)(?:\\((?!:)| (?![:{]).* do(?: \\|.*)?$)"
              + "|\\(:(?:Given|When|Then)\\b");

  private Keywords() {}

  static boolean isRegistrar(String method) {
    return ROLES.containsKey(method);
  }

  static Set<String> registrars() {
    return ROLES.keySet();
  }

  static Keyword roleOf(String method) {
    return ROLES.getOrDefault(method, Keyword.ANY);
  }

  /** Whether a statement in a text starts as a step definition does. */
  public static boolean appearIn(String text) {
    return OPENING_CALL.matcher(text).results().anyMatch(call -> isRegistrar(call.group(1)))
        || INNER_CALL.matcher(text).find()
        || COMPUTED_CALL.matcher(text).find();
  }

  /** Whether a node is a call that looks like a registration. */
  static boolean isRegistration(SyntaxNode node) {
    return node.is("call")
        && node.field("receiver") == null
        && isRegistrar(Nodes.methodName(node))
        && (node.field("block") != null || Nodes.childrenOf(node, "arguments").size() > 1);
  }

  private static Map<String, Keyword> roles() {
    var roles = new HashMap<>(Map.of(REGISTRAR, Keyword.ANY));
    for (GherkinDialect dialect : GherkinDialects.getDialects()) {
      Conventions.forEachKeyword(
          dialect,
          (word, role) -> {
            for (String method : List.of(word.strip(), word.replaceAll("[\\s',!]", ""))) {
              roles.merge(method, role, (one, other) -> one == other ? one : Keyword.ANY);
            }
          });
    }
    roles.remove("*");
    return Map.copyOf(roles);
  }
}
