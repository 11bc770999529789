package dev.cukecheck.analyzer.frontend.kit;

import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The CI files and shell scripts of a project, in which a runner may be started. */
public final class ShellScripts {
  private static final List<String> CI_FILES =
      List.of(".{github,circleci,buildkite,semaphore,ci}/**/*", ".{gitlab-ci,travis,drone}.yml");
  private static final Set<String> SCRIPT_FOLDERS = Set.of("bin", "ci", "script", "scripts");
  private static final List<String> SCRIPT_NAMES = List.of("Makefile", "Jenkinsfile");
  private static final Pattern PIPELINE =
      Pattern.compile("(?:azure-pipelines|bitbucket-pipelines|buildspec|docker-compose).*\\.ya?ml");
  private static final String COMMAND_START =
      "(?:^|&&|\\brun:|\\bscript:|\\bcommand:|\\b(?:sh|system)\\(?)[\\s'\"@-]*+(?:\\w+=\\S*+ ++)*+";
  private static final Pattern VARIABLE =
      Pattern.compile("[$#]\\{[^}]*+}++|\\$\\([^)]*+\\)|\\$[\\w@*]+");
  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)#.*");

  private ShellScripts() {}

  /** A line, with those that a backslash joins to it. */
  public record Line(Span origin, String text) {
    /** The arguments of each call that a {@link #callOf} finds. Variables become holes. */
    public List<List<String>> argumentsOf(Pattern call) {
      String line = VARIABLE.matcher(text).replaceAll(Holes.ANYTHING);
      return call.matcher(withoutComment(line))
          .results()
          .map(found -> ShellWords.split(withinQuotes(found.group(1))))
          .toList();
    }
  }

  /**
   * Finds a program where a command starts.
   *
   * @param launchers a regex for whatever else may stand right before its name
   */
  public static Pattern callOf(String program, String launchers) {
    return Pattern.compile(
        "(?:%s|\\bbin/|%s)%s(?=$|[\\s'\"])([^;&|<>]*)"
            .formatted(launchers, COMMAND_START, program));
  }

  /** The lines of the files that hold a word. The predicate names further files to look at. */
  public static List<Line> mentioning(Workspace workspace, String word, Predicate<String> more) {
    return Stream.concat(
            CI_FILES.stream()
                .flatMap(glob -> workspace.named(Glob.ofRunner(glob), true).files().stream())
                .filter(path -> !path.endsWith(".md")),
            workspace.files().stream().filter(path -> isScript(path) || more.test(path)))
        .distinct()
        .flatMap(
            path ->
                workspace.textIfReadable(path).filter(text -> text.contains(word)).stream()
                    .flatMap(text -> joined(path, text.lines().toList()).stream()))
        .toList();
  }

  public static String withoutComment(String line) {
    return COMMENT.matcher(line).replaceFirst("");
  }

  /** A command that stands in a string ends at the quote that has no partner. */
  private static String withinQuotes(String arguments) {
    String text = arguments;
    for (char quote : "\"'".toCharArray()) {
      if (text.chars().filter(each -> each == quote).count() % 2 == 1) {
        text = text.substring(0, text.lastIndexOf(quote));
      }
    }
    return text;
  }

  private static boolean isScript(String path) {
    String name = RootPaths.name(path);
    if (name.indexOf('.') < 0) {
      return SCRIPT_NAMES.contains(name)
          || SCRIPT_FOLDERS.contains(RootPaths.name(RootPaths.parent(path)));
    }
    return name.endsWith(".sh")
        || name.endsWith(".bash")
        || (name.endsWith("ml") && PIPELINE.matcher(name).matches());
  }

  private static List<Line> joined(String path, List<String> lines) {
    var all = new ArrayList<Line>();
    int next = 0;
    while (next < lines.size()) {
      Span origin = Span.ofLine(path, next + 1);
      var joined = new StringBuilder(lines.get(next++).strip());
      while (!joined.isEmpty()
          && joined.charAt(joined.length() - 1) == '\\'
          && next < lines.size()) {
        joined.setCharAt(joined.length() - 1, ' ');
        joined.append(lines.get(next++).strip());
      }
      all.add(new Line(origin, joined.toString()));
    }
    return all;
  }
}
