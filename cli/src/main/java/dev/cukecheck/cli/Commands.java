package dev.cukecheck.cli;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.HelpCommand;

/**
 * The subcommands. Reading their annotations costs start-up time, so a run finds its own by name
 * and builds only that.
 */
final class Commands {
  private static final List<Map.Entry<String, Class<?>>> ON_SOURCES =
      List.of(
          Map.entry("analyze", AnalyzeCommand.class),
          Map.entry("check", AnalyzeCommand.class),
          Map.entry("fix", FixCommand.class),
          Map.entry("rename", RenameCommand.class),
          Map.entry("steps", StepsCommand.class),
          Map.entry("dry-run", DryRunCommand.class),
          Map.entry("crosscheck", CrosscheckCommand.class));
  private static final List<Map.Entry<String, Class<?>>> OTHERS =
      List.of(
          Map.entry("validate", ValidateCommand.class),
          Map.entry("explain", ExplainCommand.class),
          Map.entry("compare", CompareCommand.class),
          Map.entry("conform", ConformCommand.class),
          Map.entry("kit", KitCommand.class),
          Map.entry("lsp", LspCommand.class));

  private Commands() {}

  /** The command that the arguments name; all of them for help, completion and mistakes. */
  static List<Class<?>> neededFor(String[] args) {
    List<Class<?>> named = types(all().filter(command -> isNamed(command, args)));
    if (!named.isEmpty()) {
      return named;
    }
    if (List.of(args).equals(List.of("--version"))) {
      return List.of();
    }
    return Stream.concat(
            types(all()).stream(),
            Stream.of(AutoComplete.GenerateCompletion.class, HelpCommand.class))
        .toList();
  }

  static boolean readsSources(String[] args) {
    return ON_SOURCES.stream().anyMatch(command -> isNamed(command, args));
  }

  static boolean readsStreams(String[] args) {
    return args.length > 0 && List.of("validate", "compare", "conform").contains(args[0]);
  }

  private static Stream<Map.Entry<String, Class<?>>> all() {
    return Stream.concat(ON_SOURCES.stream(), OTHERS.stream());
  }

  private static List<Class<?>> types(Stream<Map.Entry<String, Class<?>>> commands) {
    return commands.<Class<?>>map(Map.Entry::getValue).distinct().toList();
  }

  private static boolean isNamed(Map.Entry<String, Class<?>> command, String[] args) {
    return args.length > 0 && command.getKey().equals(args[0]);
  }
}
