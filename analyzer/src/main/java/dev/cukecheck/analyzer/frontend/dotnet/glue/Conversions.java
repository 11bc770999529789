package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.suite.Signature;
import dev.cukecheck.analyzer.suite.Signature.Fit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * What the runner can convert to one type.
 *
 * @param members an enum's names in lower case; none for any other type
 * @param transformations those that give this type
 */
record Conversions(String type, Set<String> members, List<Transformation> transformations)
    implements Signature.Parameter {
  private static final Map<String, String> RUNTIME_NAMES =
      Map.ofEntries(
          Map.entry("string", "String"),
          Map.entry("object", "Object"),
          Map.entry("bool", "Boolean"),
          Map.entry("char", "Char"),
          Map.entry("byte", "Byte"),
          Map.entry("short", "Int16"),
          Map.entry("int", "Int32"),
          Map.entry("long", "Int64"),
          Map.entry("uint", "UInt32"),
          Map.entry("ulong", "UInt64"),
          Map.entry("float", "Single"),
          Map.entry("double", "Double"),
          Map.entry("decimal", "Decimal"));
  private static final Pattern INTEGER = Pattern.compile("[-+]?[0-9]++");
  private static final Pattern NAMESPACE = Pattern.compile("\\b\\w++\\.");

  static Conversions to(Located type, List<Transformation> all) {
    String name = aliasOf(type);
    Set<String> members =
        type.resolve().filter(found -> found.is("enum_declaration")).stream()
            .flatMap(found -> found.members().stream())
            .map(member -> member.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    return new Conversions(
        name, members, all.stream().filter(each -> aliasOf(each.result()).equals(name)).toList());
  }

  /** The type's shortest spelling in C#. */
  static String aliasOf(Located type) {
    String name =
        NAMESPACE.matcher(StringUtils.deleteWhitespace(type.node().text())).replaceAll("");
    return RUNTIME_NAMES.entrySet().stream()
        .filter(names -> names.getValue().equals(name))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(isTable(type) ? "Table" : name.equals("string?") ? "string" : name);
  }

  static String runtimeNameOf(Located type) {
    String name = Strings.CS.removeEnd(type.typeName(), "?");
    return RUNTIME_NAMES.getOrDefault(name, name);
  }

  static boolean isTable(Located type) {
    return type.typeName().matches("(Data)?Table\\??");
  }

  /** For a type without a source: whether nothing shows that it is no enum. */
  static boolean mayBeEnum(Located type, List<Transformation> all) {
    return (type.node().is("identifier") || type.node().is("qualified_name"))
        && !RUNTIME_NAMES.containsKey(aliasOf(type))
        && to(type, all).transformations.isEmpty();
  }

  @Override
  public Fit takes(String text) {
    return transformations.stream()
        .map(each -> each.takes(text))
        .reduce(parses(text.strip()), Fit::or);
  }

  @Override
  public Fit takesAnyText() {
    return switch (type) {
      case "string", "object" -> Fit.YES;
      case "Table" -> Fit.NO;
      default -> Fit.MAYBE;
    };
  }

  @Override
  public Fit takesTable() {
    if (type.equals("Table") || transformations.stream().anyMatch(Transformation::ofTable)) {
      return Fit.YES;
    }
    return Fit.of(
            type.equals("object") || type.equals("dynamic") || !RUNTIME_NAMES.containsKey(type))
        .and(Fit.MAYBE);
  }

  /** Where the answer depends on the culture or on a type converter, it is left open. */
  private Fit parses(String text) {
    boolean hasDigit = text.chars().anyMatch(Character::isDigit);
    if (!members.isEmpty()) {
      return text.contains(",")
          ? Fit.MAYBE
          : Fit.of(
              members.contains(text.replace(" ", "").toLowerCase(Locale.ROOT))
                  || INTEGER.matcher(text).matches());
    }
    return switch (type) {
      case "int", "long", "short", "byte", "uint", "ulong" ->
          INTEGER.matcher(text).matches()
              ? text.matches("[0-9]{1,2}") || (type.matches("int|long") && text.length() < 10)
                  ? Fit.YES
                  : Fit.MAYBE
              : Fit.of(text.matches("(?i)(#|0x|&h)\\p{XDigit}+"));
      case "decimal", "double", "float" ->
          text.matches("[-+]?[0-9]+(\\.[0-9]+)?")
              ? Fit.YES
              : Fit.of(text.matches("(?i)[^\\p{L}]*\\d(e?[^\\p{L}]*)|nan|-?infinity"))
                  .and(Fit.MAYBE);
      case "bool" -> Fit.of(Strings.CI.equalsAny(text, "true", "false"));
      case "DateTime", "DateTimeOffset", "TimeSpan" ->
          Fit.of(hasDigit || text.isEmpty()).and(Fit.MAYBE);
      default -> transformations.isEmpty() || takesAnyText() == Fit.YES ? takesAnyText() : Fit.NO;
    };
  }
}
