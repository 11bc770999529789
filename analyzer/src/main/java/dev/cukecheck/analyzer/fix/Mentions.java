package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where code names something. It goes by the name alone, and so errs towards keeping it. */
final class Mentions {
  /** Code that can call a step's method, though no frontend may read it. */
  private static final Pattern OTHER_CODE = Pattern.compile("\\.(java|kt|groovy|scala|fs|vb|vue)$");

  private static final Pattern SETTINGS =
      Pattern.compile("\\.(json|ya?ml|xml|properties|gradle|kts|toml|sh)$|(^|/)[^.]+$");

  private final AnalyzedFiles sources;
  private final Map<String, Map<String, List<SyntaxNode>>> leaves = new HashMap<>();
  private final Map<String, int[]> wordHashes = new HashMap<>();
  private final Map<SourceSyntax, List<String>> callers = new HashMap<>();

  Mentions(AnalyzedFiles sources) {
    this.sources = sources;
  }

  /** The identifiers of a file that have this name. */
  List<SyntaxNode> in(String path, String name) {
    return leaves(path, name).filter(Mentions::isIdentifier).toList();
  }

  /** The identifiers, and the strings by which reflection could find the name. */
  private Stream<SyntaxNode> leaves(String path, String name) {
    return leaves
        .computeIfAbsent(path, this::leavesOf)
        .getOrDefault(plain(name), List.of())
        .stream();
  }

  static boolean isIdentifier(SyntaxNode node) {
    return node.type().contains("identifier");
  }

  private static String plain(String name) {
    return name.replace("`", "");
  }

  /** Many step functions share a name, such as {@code step_impl}, and none calls another by it. */
  private static boolean declaresFunction(SyntaxNode name, SourceSyntax language) {
    List<SyntaxNode> path = name.file().root().around(name.start(), name.end());
    return "name".equals(name.fieldName())
        && path.size() == 4
        && language.nodeTypes().methods().contains(path.get(1).type());
  }

  /** Whether code that could call a method of this language names it where it counts. */
  boolean anywhere(String name, SourceSyntax language, Predicate<SyntaxNode> counts) {
    if (name.equals("_")) {
      return false;
    }
    // A quoted name may hold several words.
    int word =
        name.replaceAll("^\\P{javaJavaIdentifierPart}++|\\P{javaJavaIdentifierPart}.*", "")
            .hashCode();
    for (String path : callers.computeIfAbsent(language, this::callersOf)) {
      if (Arrays.binarySearch(wordHashes.computeIfAbsent(path, this::hashesOf), word) >= 0
          && (!language.reads(path)
              || sources.tree(path).hides(name)
              || leaves(path, name)
                  .anyMatch(counts.and(node -> !declaresFunction(node, language))))) {
        return true;
      }
    }
    return false;
  }

  /** Whether another source or a configuration holds the file's name, as one that loads it does. */
  boolean ofFile(String file) {
    String stem = RootPaths.name(file).replaceFirst("\\.\\w+$", "");
    Pattern name = Pattern.compile("(?<![\\w-])" + Pattern.quote(stem) + "(?![\\w-])");
    return stem.equals("index")
        || sources.workspace.files().stream()
            .filter(path -> !path.equals(file))
            .filter(path -> Frontends.syntaxOf(path).isPresent() || SETTINGS.matcher(path).find())
            .flatMap(path -> sources.workspace.textIfReadable(path).stream())
            .anyMatch(text -> text.contains(stem) && name.matcher(text).find());
  }

  private List<String> callersOf(SourceSyntax language) {
    return sources.workspace.files().stream()
        .filter(path -> language.reads(path) || OTHER_CODE.matcher(path).find())
        .toList();
  }

  private int[] hashesOf(String path) {
    String text = sources.workspace.textIfReadable(path).orElse("") + " ";
    var hashes = IntStream.builder();
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isJavaIdentifierPart(c)) {
        hash = 31 * hash + c;
      } else if (hash != 0) {
        hashes.add(hash);
        hash = 0;
      }
    }
    return hashes.build().sorted().toArray();
  }

  private Map<String, List<SyntaxNode>> leavesOf(String path) {
    var found = new HashMap<String, List<SyntaxNode>>();
    sources
        .tree(path)
        .root()
        .walk(
            node -> {
              if (node.allChildren().isEmpty()
                  && (isIdentifier(node) || node.type().startsWith("string"))) {
                found.computeIfAbsent(plain(node.text()), _ -> new ArrayList<>()).add(node);
              }
            });
    return found;
  }
}
