package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Cucumber Expressions with the parameter types of one test project. Bindings add to a type rather
 * than define it, built-in ones too, so none of them can be a duplicate.
 */
record BindingExpressions(Map<String, List<String>> types) implements ExpressionSyntax {
  private static final String ANY = ".*";
  private static final String INTEGER = "-?\\d+";
  private static final String DECIMAL =
      "[-+]?(?:\\d+(?:[\\p{Pc}\\p{Po}\\p{Pd} ]\\d+)*|[\\p{Pc}\\p{Po}]\\d+)(?:E[-+]?\\d+)?";
  private static final Pattern TOO_COMPLEX = Pattern.compile("\\(\\?|\\\\\\(");

  /** The built-in types, with those of the transformations and of the steps' parameters. */
  static BindingExpressions of(
      List<Transformation> transformations, Collection<Located> parameterTypes) {
    var types = new HashMap<String, List<String>>();
    List.of("", "Object", "Boolean", "Char", "DateTime", "Guid")
        .forEach(name -> add(types, name, ANY));
    List.of("byte", "int", "long", "Byte", "Int16", "Int32", "Int64")
        .forEach(name -> add(types, name, INTEGER));
    List.of("float", "double", "decimal", "Single", "Double", "Decimal")
        .forEach(name -> add(types, name, DECIMAL));
    add(types, "word", "[^\\s]+");
    for (Located type : parameterTypes) {
      // A type without a source here may be an enum of some library.
      if (type.resolve()
          .map(found -> found.is("enum_declaration"))
          .orElseGet(() -> Conversions.mayBeEnum(type, transformations))) {
        namesOf(type).forEach(name -> add(types, name, ANY));
      }
    }
    for (Transformation transformation : transformations) {
      String regex = transformation.regex().map(BindingExpressions::withoutGroups).orElse(ANY);
      String alias = Conversions.aliasOf(transformation.result());
      Stream.concat(
              transformation.name().isEmpty()
                  ? namesOf(transformation.result())
                  : Stream.of(transformation.name()),
              types.containsKey(alias) ? Stream.of(alias) : Stream.empty())
          .forEach(name -> add(types, name, regex));
    }
    types.put(
        "string",
        Objects.requireNonNull(CucumberExpressions.STANDARD.builtInTypes(Set.of()).get("string")));
    return new BindingExpressions(Map.copyOf(types));
  }

  /** A type goes by its name after any dot of its namespace. */
  private static Stream<String> namesOf(Located type) {
    String full = type.resolve().map(CSharpType::fullName).orElse(Conversions.runtimeNameOf(type));
    return IntStream.range(0, full.length())
        .filter(i -> i == 0 || full.charAt(i - 1) == '.')
        .mapToObj(full::substring);
  }

  private static String withoutGroups(PartialText regex) {
    String source = StringUtils.stripEnd(StringUtils.stripStart(regex.marked(), "^"), "$");
    return TOO_COMPLEX.matcher(source).find() ? ANY : source.replace("(", "(?:");
  }

  private static void add(Map<String, List<String>> types, String name, String regex) {
    List<String> all =
        Stream.concat(types.getOrDefault(name, List.of()).stream(), Stream.of(regex))
            .distinct()
            .toList();
    types.put(name, all.contains(ANY) ? List.of(ANY) : all);
  }

  @Override
  public String toRegex(String expression, Function<String, List<String>> regexes) {
    return CucumberExpressions.STANDARD.toRegex(expression, regexes);
  }

  @Override
  public String openingOf(String expression) {
    return CucumberExpressions.STANDARD.openingOf(expression);
  }

  @Override
  public String flags() {
    return "";
  }

  @Override
  public Map<String, List<String>> builtInTypes(Set<String> languages) {
    return types;
  }
}
