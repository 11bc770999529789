package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.pattern.regex.Holes;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import io.cucumber.cucumberexpressions.KeyboardFriendlyDecimalFormatSymbols;
import java.text.DecimalFormatSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parameter types that expressions in one scope can name, as regex sources. */
public final class ParameterTypes {
  private static final String DOUBLE_QUOTED = "\"([^\"\\\\]*(\\\\.[^\"\\\\]*)*)\"";
  private static final String SINGLE_QUOTED = DOUBLE_QUOTED.replace('"', '\'');
  private static final List<String> INTEGER = List.of("-?\\d+", "\\d+");
  private static final String FLOAT = "[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[E][-+]?\\d+)?";
  private static final Set<String> INTEGERS = Set.of("int", "byte", "short", "long", "biginteger");
  private static final Set<String> FLOATS = Set.of("float", "double", "bigdecimal");
  private static final Set<String> TEXTS = Set.of("", "word", "string");

  private final Key key;
  private final Map<String, List<String>> regexes = new HashMap<>();

  /**
   * All that the types depend on; scopes with equal keys share their compiled patterns.
   *
   * @param floats the regexes of the built-in types for decimal numbers
   * @param unseenCode whether a gap could hide further types
   */
  record Key(
      RegexFlavor dialect, List<ParameterType> declared, List<String> floats, boolean unseenCode) {}

  ParameterTypes(Key key, Map<String, String> configured) {
    this.key = key;
    INTEGERS.forEach(name -> regexes.put(name, INTEGER));
    FLOATS.forEach(name -> regexes.put(name, key.floats()));
    regexes.put("", List.of(".*"));
    regexes.put("word", List.of("[^\\s]+"));
    regexes.put("string", List.of(DOUBLE_QUOTED + "|" + SINGLE_QUOTED));
    configured.forEach((name, regex) -> regexes.putIfAbsent(name, List.of(regex)));

    var declared = new HashMap<String, List<String>>();
    for (ParameterType type : key.declared()) {
      if (type.name().isKnown()
          && (type.isKnown() || !configured.containsKey(type.name().display()))) {
        List<String> sources = type.regexes().stream().map(ParameterTypes::marked).toList();
        // Of two different definitions, we can't say which one the user means to keep.
        declared.merge(
            type.name().display(), sources, (a, b) -> a.equals(b) ? a : List.of(Holes.MARK));
      }
    }
    regexes.putAll(declared);
  }

  /** Cucumber-JVM reads numbers as a feature's language writes them; other runners have one way. */
  static List<String> floats(RegexFlavor dialect, Set<String> languages) {
    if (dialect != RegexFlavor.JAVA) {
      return List.of(FLOAT);
    }
    return (languages.isEmpty() ? Set.of("en") : languages)
        .stream()
            .map(language -> KeyboardFriendlyDecimalFormatSymbols.getInstance(Locale.of(language)))
            .map(ParameterTypes::groupedFloat)
            .distinct()
            .sorted()
            .toList();
  }

  private static String groupedFloat(DecimalFormatSymbols symbols) {
    return "[-+]?(?:\\d+(?:[%1$s]\\d+)*(?:[%2$s]\\d+)?|[%2$s]\\d+)(?:[E][-+]?\\d+)?"
        .formatted(symbols.getGroupingSeparator(), symbols.getDecimalSeparator());
  }

  public static boolean isBuiltIn(String name) {
    return INTEGERS.contains(name) || FLOATS.contains(name) || TEXTS.contains(name);
  }

  static String marked(PartialText text) {
    return String.join(Holes.MARK, text.fragments());
  }

  RegexFlavor dialect() {
    return key.dialect();
  }

  /** The type's regexes, with holes marked; null if there is certainly no such type. */
  @Nullable List<String> regexesOf(String name) {
    List<String> known = regexes.get(name);
    if (known != null) {
      return known.isEmpty() ? List.of(Holes.MARK) : known;
    }
    boolean mayExist =
        key.unseenCode()
            || name.contains(Holes.MARK)
            || key.declared().stream().anyMatch(type -> type.name().couldBe(name));
    return mayExist ? List.of(Holes.MARK) : null;
  }
}
