package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.frontend.python.glue.PythonGherkin;
import dev.cukecheck.analyzer.frontend.python.source.Requirement;
import dev.cukecheck.analyzer.frontend.python.source.ToolOptions;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The configuration of pytest that holds for a file, and the version of pytest-bdd there. */
public record PytestProject(ToolOptions options, Requirement version) {
  private static final Pattern NEGATED_MARKS = Pattern.compile("not \\w++(?: and not \\w++)*+");

  public static PytestProject around(Workspace workspace, String folder) {
    return new PytestProject(
        ToolOptions.nearest(
                workspace,
                folder,
                "pytest.toml:pytest",
                "pytest.ini:pytest",
                ".pytest.ini:pytest",
                "pyproject.toml:tool.pytest.ini_options",
                "pyproject.toml:tool.pytest",
                "tox.ini:pytest",
                "setup.cfg:tool:pytest")
            .orElse(new ToolOptions("", Map.of())),
        Requirement.of(workspace, folder, "pytest-bdd"));
  }

  public String folder() {
    return options.folder();
  }

  /** The {@code conftest.py} files that a test module sees, the farthest first, and then itself. */
  public List<String> codeOf(Workspace workspace, String module) {
    return Stream.concat(
            RootPaths.upFrom(RootPaths.parent(module)).reversed().stream()
                .filter(around -> RootPaths.isWithin(around, folder()))
                .map(around -> RootPaths.join(around, "conftest.py"))
                .filter(workspace::isListed),
            Stream.of(module))
        .toList();
  }

  /**
   * The folders that pytest adds to {@code sys.path} for some files: those above their packages.
   */
  public static List<String> searchPath(Workspace workspace, List<String> code) {
    return code.stream()
        .flatMap(
            file ->
                RootPaths.nearest(
                    RootPaths.parent(file),
                    folder -> !workspace.isFile(RootPaths.join(folder, "__init__.py")))
                    .stream())
        .distinct()
        .toList();
  }

  /**
   * Tags become marks. Code can add marks too, so only one that leaves scenarios out is followed.
   */
  public ScenarioFilter filter() {
    Stream<String> marks = arguments("-m").stream().filter(NEGATED_MARKS.asMatchPredicate());
    return ScenarioFilter.ofTags(
        Stream.concat(Stream.of("not skip"), marks)
            .collect(Collectors.joining(" and "))
            .replace("not ", "not @"));
  }

  /** The modules that the configuration loads as plugins. */
  List<String> plugins(Workspace workspace) {
    Stream<String> published =
        ToolOptions.nearest(
                workspace,
                folder(),
                "pyproject.toml:project.entry-points.pytest11",
                "pyproject.toml:tool.poetry.plugins.pytest11")
            .stream()
            .flatMap(table -> table.values().values().stream().flatMap(List::stream).sorted());
    return Stream.concat(
            arguments("-p").stream().filter(name -> !name.startsWith("no:")), published)
        .toList();
  }

  PatternSyntax syntax() {
    return new PatternSyntax(
        RegexFlavor.PYTHON,
        isEarly() ? Anchoring.START : Anchoring.WHOLE,
        CucumberExpressions.STANDARD);
  }

  /** Where the version is open, a pattern of several lines shows that it is before 8. */
  Runner runner(boolean anyPatternHasLines) {
    int eight = Requirement.version(8, 0, 0);
    GherkinVariant parser =
        version.lowest() >= eight
            ? GherkinVariant.STANDARD
            : new IndentedGherkin(version.spans(eight) && !anyPatternHasLines);
    var traits =
        Set.of(
            version.isBefore(Requirement.version(5, 0, 0))
                ? PythonGherkin.Trait.KEEPS_PLACEHOLDERS
                : PythonGherkin.Trait.FILLS_BACKGROUNDS);
    return Runner.of("pytest-bdd", syntax())
        .with(
            MatchPolicy.of(
                isEarly() ? MatchPolicy.Choice.RANKED : MatchPolicy.Choice.NEAREST,
                MatchPolicy.Filter.KEYWORD))
        .reading(new PythonGherkin(traits, parser));
  }

  /**
   * Whether the order of collection picks among matches, and a regex need not reach the step's end.
   */
  boolean isEarly() {
    return version.isBefore(Requirement.version(6, 1, 0));
  }

  private List<String> arguments(String option) {
    List<String> words = ShellWords.split(options.text("addopts"));
    return IntStream.range(1, words.size())
        .filter(i -> words.get(i - 1).equals(option))
        .mapToObj(words::get)
        .toList();
  }
}
