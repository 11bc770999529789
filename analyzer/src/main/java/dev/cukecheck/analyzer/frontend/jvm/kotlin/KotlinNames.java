package dev.cukecheck.analyzer.frontend.jvm.kotlin;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Tells, without parsing, which files may declare a name. A Kotlin file may have any name. */
public final class KotlinNames {
  /** The token that marks the class of a file's top-level functions and properties. */
  public static final String FILE_CLASS = "file class";

  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[\\h\uFFFD]*+package\\h++([\\p{L}\\w.`]++)");
  private static final Pattern JVM_NAME = Pattern.compile("@file:\\s*+JvmName\\(\"([^\"]++)\"");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?m)(?:\\b(?:class|interface|object)\\h++"
              + "|^(?:[@\\w]++\\h++){0,5}?(?:fun|va[lr])\\h++(?:[^(=\\n]*[.>]\\h*+(?=[^.(=\\n]*+\\())?)"
              + "(?:`([^`\\n]++)`|(\\p{javaJavaIdentifierPart}++))");

  private final Function<String, Optional<String>> texts;
  private final Map<String, List<String>> pathsByPackage = new HashMap<>();
  private final Map<String, Map<String, List<String>>> pathsByName = new ConcurrentHashMap<>();

  public KotlinNames(List<String> paths, Function<String, Optional<String>> texts) {
    this.texts = texts;
    for (String path : paths) {
      String name = packageOf(texts.apply(path).orElse(""));
      pathsByPackage.computeIfAbsent(name, _ -> new ArrayList<>()).add(path);
    }
  }

  /** The package that the text of a file in any JVM language declares. */
  public static String packageOf(String text) {
    Matcher declared = PACKAGE.matcher(text);
    return declared.find() ? declared.group(1).replace("`", "") : "";
  }

  /** The name of the class that the compiler makes of a file's top-level members. */
  static String fileClass(String path, String text) {
    Matcher given = JVM_NAME.matcher(text);
    return given.find() && !text.contains("JvmMultifileClass")
        ? given.group(1)
        : StringUtils.capitalize(StringUtils.substringBeforeLast(RootPaths.name(path), "."))
                .replace('.', '_')
            + "Kt";
  }

  /** The files of a package that may declare a class, function or property at their top level. */
  public List<String> filesOf(String packageName, String name) {
    return pathsByPackage.containsKey(packageName)
        ? pathsByName.computeIfAbsent(packageName, this::index).getOrDefault(name, List.of())
        : List.of();
  }

  private Map<String, List<String>> index(String packageName) {
    var index = new HashMap<String, List<String>>();
    for (String path : pathsByPackage.getOrDefault(packageName, List.of())) {
      String text = texts.apply(path).orElse("");
      index.computeIfAbsent(fileClass(path, text), _ -> new ArrayList<>()).add(path);
      DECLARATION
          .matcher(text)
          .results()
          .map(found -> found.group(found.group(1) == null ? 2 : 1))
          .distinct()
          .forEach(name -> index.computeIfAbsent(name, _ -> new ArrayList<>()).add(path));
    }
    return index;
  }
}
