package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the {@code cucumber} commands in CI files and scripts.
 *
 * @param directories those in which Cucumber could be started
 */
record ShellCommands(Workspace workspace, List<String> directories) {
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?:bundle exec |\\bbin/|(?:^|&&|\\brun:|\\bscript:|\\bcommand:|\\b(?:sh|system)\\(?)"
              + "[\\s'\"@-]*+(?:\\w+=\\S*+ ++)*+)cucumber(?=$|[\\s'\"])([^;&|<>]*)");
  private static final Pattern VARIABLE =
      Pattern.compile("[$#]\\{[^}]*+}++|\\$\\([^)]*+\\)|\\$[\\w@*]+");

  List<Command> all() {
    return ShellScripts.mentioning(workspace, "cucumber", RakeTasks::isRakeCode).stream()
        .flatMap(line -> in(line).stream())
        .toList();
  }

  private List<Command> in(ShellScripts.Line written) {
    var commands = new ArrayList<Command>();
    String line = VARIABLE.matcher(written.text()).replaceAll(Holes.ANYTHING);
    Matcher command = COMMAND.matcher(line.replaceFirst("(?:^|\\s)#.*", ""));
    while (command.find()) {
      List<String> words = ShellWords.split(withinQuotes(command.group(1)));
      directoryOf(written.origin().path(), words)
          .ifPresent(folder -> commands.add(new Command(written.origin(), folder, words)));
    }
    return commands;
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

  /**
   * A script may change its directory in any way, so the one is taken in which its paths exist.
   * Without one, the command is stale, or runs somewhere that says nothing of these files.
   */
  private Optional<String> directoryOf(String script, List<String> words) {
    Profile own = Profile.withoutProfiles(words);
    List<String> paths =
        Stream.concat(own.required().stream(), own.paths().stream())
            .filter(Holes::isKnown)
            .toList();
    List<String> fitting =
        directories.stream()
            .filter(
                folder ->
                    paths.stream()
                        .allMatch(
                            path -> workspace.realPath(RootPaths.join(folder, path)).isPresent()))
            .toList();
    return RootPaths.upFrom(script).stream()
        .filter(fitting::contains)
        .findFirst()
        .or(() -> fitting.size() == 1 ? Optional.of(fitting.getFirst()) : Optional.empty());
  }
}
