package dev.cukecheck.analyzer.frontend.python.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Python files under a root, and what their text tells before they are parsed. */
public final class PythonFiles {
  /** What a file's own text shows. */
  public enum Sign {
    BEHAVE("[ \\t]*+(?:from|import) behave\\b"),
    PYTEST_BDD("[ \\t]*+(?:from|import) pytest_bdd\\b"),
    OTHER_RUNNER("(?:from|import) (?:radish|lettuce|aloe|hypothesis|testflows)\\b"),
    DECORATOR("[ \\t]*+@(?:\\w++\\.)?(?:(?i:given|when|then)|(?<=@)[sS]tep) ?\\("),
    NESTED_STEPS("(?<=\\.)execute_steps\\b", "execute_steps"),
    SCENARIOS("\\bscenarios?\\b", "scenario"),
    LOADS_MODULES(
        "\\b(?:pkgutil|importlib|__import__|pytest_plugins)\\b",
        "pkgutil",
        "importlib",
        "__import__",
        "pytest_plugins");

    private final Pattern pattern;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
    private final List<String> words;

    /**
     * Trying a regex at every place would be slow, so it is tried only where one of the words
     * starts or, without any, where the line of an import or a decorator does.
     */
    Sign(String regex, String... words) {
      pattern = Pattern.compile(regex);
      this.words = List.of(words);
    }

    private boolean showsIn(String text, List<Integer> lineStarts) {
      var places = new ArrayList<Integer>(words.isEmpty() ? lineStarts : List.of());
      for (String word : words) {
        for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
          places.add(at);
        }
      }
      Matcher sign = pattern.matcher(text).useTransparentBounds(true);
      return places.stream().anyMatch(at -> sign.region(at, text.length()).lookingAt());
    }
  }

  private static final Pattern BEFORE_IMPORT_OR_DECORATOR =
      Pattern.compile("[\\n\\r](?=[ \\t]*+(?:from |import |@))");
  private static final Pattern IMPORT =
      Pattern.compile("[ \\t]*+(?:from|import) ((?:[^(\\n\\\\]++|\\\\\\r?\\n|\\([^)]*+\\))++)");
  private static final Pattern WORD = Pattern.compile("(?U)\\w++");

  private record Summary(Set<Sign> signs, Set<String> importedWords) {}

  private final Workspace workspace;
  private final ParsedFiles<SourceFile> parsed;
  private final Map<String, Summary> summaries = new ConcurrentHashMap<>();
  private final Map<String, List<String>> byModuleName = new HashMap<>();
  private final Map<String, Boolean> leads = new ConcurrentHashMap<>();
  private final List<String> all;
  private final Set<String> leadingNames = new HashSet<>();

  public PythonFiles(Workspace workspace, List<String> all) {
    this.workspace = workspace;
    this.all = all;
    parsed = ParsedFiles.of(workspace, Grammar.PYTHON);
    WorkerPool.map(all, this::summary);
    all.forEach(
        file -> byModuleName.computeIfAbsent(moduleName(file), _ -> new ArrayList<>()).add(file));
    findNamesThatLeadToSteps();
  }

  public Workspace workspace() {
    return workspace;
  }

  public List<String> all() {
    return all;
  }

  public ParsedFiles<SourceFile> parsed() {
    return parsed;
  }

  public boolean has(String file, Sign sign) {
    return summary(file).signs().contains(sign);
  }

  /** Whether a file is written for one of the two runners. */
  public boolean isGlue(String file) {
    return has(file, Sign.BEHAVE)
        || has(file, Sign.PYTEST_BDD)
        || (has(file, Sign.DECORATOR) && !has(file, Sign.OTHER_RUNNER));
  }

  /** Whether importing a file could register or call steps. Any other is read only for a value. */
  public boolean mayLeadToSteps(String file) {
    return leads.computeIfAbsent(file, this::leadsToSteps);
  }

  private boolean leadsToSteps(String file) {
    return concernsSteps(file)
        || !Collections.disjoint(summary(file).importedWords(), leadingNames)
        || (has(file, Sign.LOADS_MODULES)
            && workspace.filesUnder(RootPaths.parent(file)).stream()
                .anyMatch(other -> other.endsWith(".py") && isGlue(other)));
  }

  /** The folders in which an import of this dotted name would find a file. */
  public List<String> foldersWith(String module) {
    String tail = "/" + module.replace('.', '/');
    return byModuleName
        .getOrDefault(module.substring(module.lastIndexOf('.') + 1), List.of())
        .stream()
        .map(file -> "/" + modulePath(file))
        .filter(path -> path.endsWith(tail))
        .map(path -> path.substring(0, path.length() - tail.length()).replaceFirst("^/", ""))
        .toList();
  }

  private boolean concernsSteps(String file) {
    return isGlue(file) || has(file, Sign.NESTED_STEPS);
  }

  private void findNamesThatLeadToSteps() {
    var importers = new HashMap<String, List<String>>();
    for (String file : all) {
      summary(file)
          .importedWords()
          .forEach(
              word ->
                  importers.computeIfAbsent(word, _ -> new ArrayList<>()).add(moduleName(file)));
    }
    leadingNames.addAll(
        Reachable.from(
            all.stream().filter(this::leadsToSteps).map(PythonFiles::moduleName).toList(),
            name -> importers.getOrDefault(name, List.of()).stream()));
  }

  private static String modulePath(String file) {
    return file.replaceFirst("(?:/__init__)?\\.py$", "");
  }

  private static String moduleName(String file) {
    return RootPaths.name(modulePath(file));
  }

  private Summary summary(String file) {
    return summaries.computeIfAbsent(
        file,
        _ -> {
          String text = workspace.textIfReadable(file).orElse("");
          return workspace.parsed(Summary.class, file, text, () -> summarize(text));
        });
  }

  private static Summary summarize(String text) {
    List<Integer> lineStarts =
        BEFORE_IMPORT_OR_DECORATOR.matcher("\n" + text).results().map(MatchResult::start).toList();
    var imported = new HashSet<String>();
    Matcher statement = IMPORT.matcher(text);
    int read = 0;
    for (int start : lineStarts) {
      if (start >= read && statement.region(start, text.length()).lookingAt()) {
        WORD.matcher(statement.group(1)).results().forEach(word -> imported.add(word.group()));
        read = statement.end();
      }
    }
    return new Summary(
        Stream.of(Sign.values())
            .filter(sign -> sign.showsIn(text, lineStarts))
            .collect(Collectors.toUnmodifiableSet()),
        Set.copyOf(imported));
  }
}
