package dev.cukecheck.analyzer.matching;

import dev.cukecheck.analyzer.regex.Holes;
import dev.cukecheck.analyzer.regex.RegexDialect;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parameter types that expressions in one scope can name, as regex sources. */
public final class ParameterTypes {
  private static final String DOUBLE_QUOTED = "\"([^\"\\\\]*(\\\\.[^\"\\\\]*)*)\"";
  private static final String SINGLE_QUOTED = DOUBLE_QUOTED.replace('"', '\'');
  private static final List<String> INTEGER = List.of("-?\\d+", "\\d+");
  private static final String FLOAT = "[-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[E][-+]?\\d+)?";
  private static final String GROUPED_FLOAT =
      "[-+]?(?:\\d+(?:,\\d+)*(?:\\.\\d+)?|\\.\\d+)(?:[E][-+]?\\d+)?";
  private static final String LOCAL_FLOAT = "[-+]?(?:\\d+(?:[.,]\\d+)*|[.,]\\d+)(?:[E][-+]?\\d+)?";
  private static final Set<String> INTEGERS = Set.of("int", "byte", "short", "long", "biginteger");
  private static final Set<String> FLOATS = Set.of("float", "double", "bigdecimal");
  private static final Set<String> TEXTS = Set.of("", "word", "string");

  private final Key key;
  private final Map<String, List<String>> regexes = new HashMap<>();

  /**
   * All that the types depend on; scopes with equal keys share their compiled patterns.
   *
   * @param english whether all features are in English, since Cucumber-JVM reads numbers by locale
   * @param unseenCode whether a gap could hide further types
   */
  record Key(
      RegexDialect dialect, List<ParameterType> declared, boolean english, boolean unseenCode) {}

  ParameterTypes(Key key, Map<String, String> configured) {
    this.key = key;
    String decimal =
        key.dialect() != RegexDialect.JAVA ? FLOAT : key.english() ? GROUPED_FLOAT : LOCAL_FLOAT;
    INTEGERS.forEach(name -> regexes.put(name, INTEGER));
    FLOATS.forEach(name -> regexes.put(name, List.of(decimal)));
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

  public static boolean isBuiltIn(String name) {
    return INTEGERS.contains(name) || FLOATS.contains(name) || TEXTS.contains(name);
  }

  static String marked(PartialText text) {
    return String.join(Holes.MARK, text.fragments());
  }

  RegexDialect dialect() {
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
