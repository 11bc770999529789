package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Works out the texts that expressions stand for. */
final class Texts {
  private static final int MAX_LENGTH = 200_000;
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:x\\p{XDigit}{1,4}|u\\p{XDigit}{4}|U000\\p{XDigit}{5}|.)");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{\\{|}}|\\{(\\d{1,3})([,:][^{}]*+)?}");

  private final Map<Located, PartialText> variables = new HashMap<>();

  PartialText of(Located expression, Map<String, PartialText> arguments) {
    SyntaxNode node = expression.node();
    Function<SyntaxNode, PartialText> inner = part -> of(expression.at(part), arguments);
    return switch (node.type()) {
      // A character that is not valid UTF-8 is one of some code page, which the compiler guesses.
      case "string_literal", "verbatim_string_literal", "raw_string_literal", "character_literal" ->
          PartialText.ofMarked(literal(node.text()).replace("\uFFFD", PartialText.HOLE));
      case "integer_literal" ->
          StringUtils.isNumeric(node.text()) ? PartialText.of(node.text()) : PartialText.UNKNOWN;
      case "parenthesized_expression", "argument" ->
          node.children().isEmpty() ? PartialText.UNKNOWN : inner.apply(node.children().getLast());
      case "binary_expression" ->
          node.child("+") == null ? PartialText.UNKNOWN : join(node.children().stream().map(inner));
      case "interpolated_string_expression" -> interpolated(node, inner);
      case "invocation_expression" -> call(node, inner);
      case "identifier" ->
          arguments.containsKey(node.text()) ? arguments.get(node.text()) : variable(expression);
      case "member_access_expression" ->
          node.text().equalsIgnoreCase("string.Empty")
              ? PartialText.of("")
              : field(expression, expression.name());
      default -> PartialText.UNKNOWN;
    };
  }

  private static PartialText join(Stream<PartialText> parts) {
    String marked = parts.map(PartialText::marked).collect(Collectors.joining());
    return marked.length() > MAX_LENGTH ? PartialText.UNKNOWN : PartialText.ofMarked(marked);
  }

  /** A local's value is known if it is declared once with one, and never changed. */
  private PartialText variable(Located use) {
    String name = use.node().text();
    List<SyntaxNode> around = use.part().node().around(use.node().start(), use.node().end());
    boolean inMember =
        around.size() > 2
            && around.stream()
                .noneMatch(node -> node.is("attribute") || node.is("field_declaration"));
    var writes = new ArrayList<SyntaxNode>();
    if (inMember) {
      around.get(2).descend(node -> !writes(node, name) || writes.add(node));
    }
    if (writes.isEmpty()) {
      return field(use, name);
    }
    return writes.size() == 1 && writes.getFirst().is("variable_declarator")
        ? initial(use.at(writes.getFirst()))
        : PartialText.UNKNOWN;
  }

  private static boolean writes(SyntaxNode node, String name) {
    return switch (node.type()) {
      case "variable_declarator",
          "parameter",
          "parameter_list",
          "declaration_expression",
          "declaration_pattern" ->
          node.textOf("name").equals(name);
      case "assignment_expression", "foreach_statement" -> node.textOf("left").equals(name);
      case "implicit_parameter" -> node.text().equals(name);
      case "argument", "postfix_unary_expression", "prefix_unary_expression" ->
          node.allChildren().size() > 1
              && node.child(":") == null
              && node.children().stream().anyMatch(operand -> operand.text().equals(name));
      default -> false;
    };
  }

  private PartialText field(Located use, String name) {
    return use
        .referent()
        .filter(field -> field.has("const") || (field.has("readonly") && field.has("static")))
        .stream()
        .flatMap(field -> field.childrenOf("variable_declaration").stream())
        .filter(
            declarator ->
                declarator.node().is("variable_declarator") && declarator.name().equals(name))
        .findFirst()
        .map(this::initial)
        .orElse(PartialText.UNKNOWN);
  }

  private PartialText initial(Located declarator) {
    // A value that depends on itself meets this placeholder.
    PartialText known = variables.putIfAbsent(declarator, PartialText.UNKNOWN);
    if (known != null || declarator.node().child("=") == null) {
      return Objects.requireNonNullElse(known, PartialText.UNKNOWN);
    }
    PartialText value = of(declarator.at(declarator.node().children().getLast()), Map.of());
    variables.put(declarator, value);
    return value;
  }

  private static PartialText interpolated(
      SyntaxNode node, Function<SyntaxNode, PartialText> inner) {
    String text = node.text();
    int quote = text.indexOf('"');
    String prefix = text.substring(0, Math.max(quote, 0)).replace("$", "");
    boolean raw = prefix.isEmpty() && text.startsWith("\"\"\"", quote);
    var holes = new ArrayList<String>();
    var blanked = new StringBuilder(prefix);
    int at = node.start() + Math.max(quote, 0);
    for (SyntaxNode hole : node.children()) {
      if (hole.is("interpolation")) {
        List<SyntaxNode> parts =
            hole.children().stream().filter(part -> !part.is("interpolation_brace")).toList();
        holes.add(parts.size() == 1 ? inner.apply(parts.getFirst()).marked() : PartialText.HOLE);
        blanked.append(node.file().text(), at, hole.start()).append(PartialText.HOLE);
        at = hole.end();
      }
    }
    String value = literal(blanked.append(node.file().text(), at, node.end()).toString());
    String[] fixed =
        (raw ? value : value.replace("{{", "{").replace("}}", "}")).split(PartialText.HOLE, -1);
    return join(
        IntStream.range(0, fixed.length)
            .mapToObj(
                i -> PartialText.ofMarked(fixed[i] + (i < holes.size() ? holes.get(i) : ""))));
  }

  private static PartialText call(SyntaxNode node, Function<SyntaxNode, PartialText> inner) {
    String function = node.textOf("function");
    List<SyntaxNode> arguments = node.childrenOf("arguments");
    if (function.equals("nameof") && arguments.size() == 1) {
      String name = arguments.getFirst().text();
      return PartialText.of(name.substring(name.lastIndexOf('.') + 1));
    }
    if (!function.equalsIgnoreCase("string.Format") || arguments.isEmpty()) {
      return PartialText.UNKNOWN;
    }
    List<String> values = arguments.stream().map(inner).map(PartialText::marked).toList();
    Matcher placeholders = PLACEHOLDER.matcher(values.getFirst());
    var filled = new StringBuilder();
    while (placeholders.find() && filled.length() <= MAX_LENGTH) {
      int index = placeholders.group(1) == null ? 0 : Integer.parseInt(placeholders.group(1)) + 1;
      String value =
          index == 0
              ? placeholders.group().substring(1)
              : index < values.size() && placeholders.group(2) == null
                  ? values.get(index)
                  : PartialText.HOLE;
      placeholders.appendReplacement(filled, Matcher.quoteReplacement(value));
    }
    return join(Stream.of(PartialText.ofMarked(placeholders.appendTail(filled).toString())));
  }

  private static String literal(String source) {
    if (source.startsWith("@")) {
      // Its line ends are those of the checkout, which must not change a fingerprint.
      return StringUtils.substring(source, 2, -1).replace("\"\"", "\"").replace("\r\n", "\n");
    }
    if (source.startsWith("\"\"\"")) {
      String inside = StringUtils.strip(source, "\"");
      List<String> lines = List.of(inside.split("\\r?\\n", -1));
      return lines.size() < 3
          ? inside
          : lines.subList(1, lines.size() - 1).stream()
              .map(line -> Strings.CS.removeStart(line, lines.getLast()))
              .collect(Collectors.joining("\n"));
    }
    return Spellings.replace(
        ESCAPE,
        StringUtils.substring(source, 1, -1),
        escape -> Spellings.unescaped(escape.group()));
  }
}
