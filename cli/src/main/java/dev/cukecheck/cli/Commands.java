package dev.cukecheck.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;

/** The subcommands. Building all their models costs start-up time, so a run builds only its own. */
final class Commands {
  private static final List<Class<?>> ON_SOURCES =
      List.of(
          AnalyzeCommand.class,
          FixCommand.class,
          RenameCommand.class,
          StepsCommand.class,
          DryRunCommand.class,
          CrosscheckCommand.class);
  private static final List<Class<?>> OTHERS =
      List.of(
          ValidateCommand.class,
          ExplainCommand.class,
          CompareCommand.class,
          ConformCommand.class,
          KitCommand.class,
          LspCommand.class);
  private static final List<Class<?>> ON_COMMANDS =
      List.of(AutoComplete.GenerateCompletion.class, HelpCommand.class);

  private Commands() {}

  /** The command that the arguments name; all of them for help, completion and mistakes. */
  static List<Class<?>> neededFor(String[] args) {
    return named(ON_SOURCES, args)
        .or(() -> named(OTHERS, args))
        .<List<Class<?>>>map(List::of)
        .orElseGet(() -> Stream.of(ON_SOURCES, OTHERS, ON_COMMANDS).flatMap(List::stream).toList());
  }

  static boolean readsSources(String[] args) {
    return named(ON_SOURCES, args).isPresent();
  }

  private static Optional<Class<?>> named(List<Class<?>> commands, String[] args) {
    return commands.stream()
        .filter(type -> args.length > 0 && answersTo(type.getAnnotation(Command.class), args[0]))
        .findFirst();
  }

  private static boolean answersTo(Command command, String name) {
    return command.name().equals(name) || List.of(command.aliases()).contains(name);
  }
}
