package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the {@code cucumber} commands in CI files and scripts.
 *
 * @param directories those in which Cucumber could be started
 */
record ShellCommands(Workspace workspace, List<String> directories) {
  private static final Pattern COMMAND = ShellScripts.callOf("cucumber", "bundle exec ");

  List<Command> all() {
    var commands = new ArrayList<Command>();
    for (var line : ShellScripts.mentioning(workspace, "cucumber", RakeTasks::isRakeCode)) {
      for (List<String> words : line.argumentsOf(COMMAND)) {
        directoryOf(line.origin().path(), words)
            .ifPresent(folder -> commands.add(new Command(line.origin(), folder, words)));
      }
    }
    return commands;
  }

  /**
   * A script may change its directory in any way, so the one is taken in which its paths exist.
   * Without one, the command is stale, or runs somewhere that says nothing of these files.
   */
  private Optional<String> directoryOf(String script, List<String> words) {
    Profile own = new Profile(words);
    List<String> paths =
        Stream.concat(own.required.stream(), own.paths.stream()).filter(Holes::isKnown).toList();
    Predicate<String> hasPaths =
        folder ->
            paths.stream()
                .allMatch(path -> workspace.realPath(RootPaths.join(folder, path)).isPresent());
    List<String> fitting = directories.stream().filter(hasPaths).toList();
    return RootPaths.nearest(script, fitting::contains)
        .or(() -> fitting.size() == 1 ? Optional.of(fitting.getFirst()) : Optional.empty());
  }
}
