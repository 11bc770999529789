package dev.cukecheck.analyzer.frontend.python.source;

import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The versions of a package that a project allows. Without an upper limit, pip takes the newest.
 */
public record Requirement(int lowest, int highest) {
  public static final Requirement ANY = new Requirement(0, Integer.MAX_VALUE);

  private static final Pattern FILE =
      Pattern.compile(
          ".*\\.lock|.*(?:requirements|constraints).*\\.(?:txt|in|pip)|Pipfile|pyproject\\.toml|setup\\.(?:py|cfg)|tox\\.ini|environment\\.ya?ml");
  private static final Pattern CLAUSE =
      Pattern.compile(
          "([<>=~!^]*+) *+(\\d{1,3})(?:\\.(\\d{1,3}))?(?:\\.(\\d{1,3}))?(?:\\.?(?:dev|post|rc|a|b)\\d*+)?");

  /** A version as a number that orders as it does. */
  public static int version(int major, int minor, int patch) {
    return (major * 1000 + minor) * 1000 + patch;
  }

  /**
   * What the nearest folder that limits the package says. Where its pins disagree, any may hold.
   */
  public static Requirement of(Workspace workspace, String start, String name) {
    for (String folder : RootPaths.upFrom(start)) {
      List<Requirement> stated =
          filesOf(workspace, folder)
              .flatMap(file -> statedIn(workspace, file, name).stream())
              .toList();
      if (!stated.isEmpty()) {
        return stated.stream()
            .filter(each -> each.highest < ANY.highest)
            .reduce(
                (a, b) ->
                    new Requirement(Math.min(a.lowest, b.lowest), Math.max(a.highest, b.highest)))
            .orElse(stated.getFirst());
      }
    }
    return ANY;
  }

  /** Whether the project can only have a version before this one. */
  public boolean isBefore(int version) {
    return highest < version;
  }

  /** Whether an earlier version would do as well as this one. */
  public boolean spans(int version) {
    return lowest < version && !isBefore(version);
  }

  /** The files in which a folder may state its requirements. */
  private static Stream<String> filesOf(Workspace workspace, String folder) {
    String apart = RootPaths.join(folder, "requirements");
    return workspace.filesUnder(folder).stream()
        .filter(
            file ->
                RootPaths.parent(file).equals(apart)
                    || (RootPaths.parent(file).equals(folder)
                        && FILE.matcher(RootPaths.name(file)).matches()));
  }

  private static List<Requirement> statedIn(Workspace workspace, String file, String name) {
    record Stated(List<Requirement> all) {}
    String text = workspace.textIfReadable(file).orElse("");
    return workspace
        .parsed(Stated.class, file, List.of(text, name), () -> new Stated(mentions(text, name)))
        .all();
  }

  private static List<Requirement> mentions(String text, String name) {
    Pattern mention =
        Pattern.compile(
            "(?im)^[^#\\n]*?(?<![\\w./-])"
                + name.replace("-", "[-_]")
                + "(?:\\[[\\w, ]*+])?\"?"
                + "(?:\\s++version = \"|: \\{[^{}]*?\"version\": \"| *+= *+(?:\\{ *+version *+= *+)?\"| *+\\(?(?=[<>=~]))"
                + "(?<limits>[<>=~!^\\d][\\w.<>=~!^*, ]*+)");
    return mention.matcher(text).results().map(found -> parse(found.group("limits"))).toList();
  }

  private static Requirement parse(String limits) {
    int lowest = ANY.lowest;
    int highest = ANY.highest;
    for (MatchResult clause : CLAUSE.matcher(limits).results().toList()) {
      int major = Integer.parseInt(clause.group(2));
      int minor = clause.group(3) == null ? 0 : Integer.parseInt(clause.group(3));
      boolean hasPatch = clause.group(4) != null;
      int named = version(major, minor, hasPatch ? Integer.parseInt(clause.group(4)) : 0);
      String operator = clause.group(1);
      if (!operator.startsWith("<") && !operator.startsWith("!")) {
        lowest = named;
      }
      highest =
          switch (operator) {
            case "<" -> named - 1;
            case ">", ">=", "!=" -> highest;
            case "^" -> version(major, 999, 999);
            case "~", "~=" -> version(major, hasPatch ? minor : 999, 999);
            default ->
                hasPatch ? named : version(major, clause.group(3) == null ? 999 : minor, 999);
          };
    }
    return new Requirement(lowest, highest);
  }
}
