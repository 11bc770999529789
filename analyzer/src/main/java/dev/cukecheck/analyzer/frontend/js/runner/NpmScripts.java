package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the calls of Cucumber.js in the scripts of a {@code package.json}. */
final class NpmScripts {
  private static final int MAX_DEPTH = 3;
  private static final Pattern SEPARATOR = Pattern.compile("&&?|\\|\\|?|;");
  private static final Pattern REDIRECTION = Pattern.compile("\\d?[<>].*");
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}]*}|\\$[\\w@*]+|%\\w+%");
  private static final Pattern CUCUMBER =
      Pattern.compile("(?:[\\w-]+-)?cucumber-js(?:\\.cmd)?|cucumber(?:\\.?js|-tsflow)?");
  private static final Set<String> LAUNCHERS =
      Set.of("npx", "bunx", "yarn", "pnpm", "exec", "node", "tsx", "ts-node", "nyc", "c8", "--");
  private static final Set<String> SCRIPT_RUNNERS = Set.of("run", "run-script", "yarn", "pnpm");

  private final ConfigValue scripts;

  /** The words after the program's name, and the folder in which it starts. */
  record Call(String folder, List<String> arguments) {}

  NpmScripts(ConfigValue scripts) {
    this.scripts = scripts;
  }

  /** The words of a line, with a hole for each variable of the shell. */
  static List<String> wordsWithHoles(String line) {
    return ShellWords.split(VARIABLE.matcher(line).replaceAll(PartialText.HOLE));
  }

  List<Call> callsIn(String script, String folder) {
    return callsInLine(scripts.get(script).text().orElse(""), folder, 0);
  }

  private List<Call> callsInLine(String line, String start, int depth) {
    var calls = new ArrayList<Call>();
    String folder = start;
    for (List<String> command : commands(line)) {
      if (command.size() == 2 && command.getFirst().equals("cd")) {
        folder = RootPaths.join(folder, command.get(1));
      } else if (depth <= MAX_DEPTH) {
        calls.addAll(callsInCommand(command, folder, depth));
      }
    }
    return calls;
  }

  private List<Call> callsInCommand(List<String> command, String folder, int depth) {
    var calls = new ArrayList<Call>();
    for (int i = 0; i < command.size(); i++) {
      String word = command.get(i);
      String before = i == 0 ? "" : command.get(i - 1);
      List<String> rest = command.subList(i + 1, command.size());
      if (SCRIPT_RUNNERS.contains(before) && scripts.get(word).text().isPresent()) {
        // Without further arguments it repeats a script that is read anyway.
        return rest.isEmpty() ? List.of() : forwarded(word, rest, folder, depth);
      }
      if (isCucumber(word, before)) {
        return List.of(new Call(folder, rest));
      }
      Optional<List<String>> hosted = CucumberHosts.arguments(word, rest);
      if (hosted.isPresent()) {
        return List.of(new Call(folder, hosted.get()));
      }
      if (word.contains(" ") && word.contains("cucumber")) {
        calls.addAll(callsInLine(word, folder, depth + 1));
      }
    }
    return calls;
  }

  private List<Call> forwarded(String script, List<String> arguments, String folder, int depth) {
    List<Call> calls = callsInLine(scripts.get(script).text().orElse(""), folder, depth + 1);
    if (calls.isEmpty()) {
      return calls;
    }
    var all = new ArrayList<>(calls.getLast().arguments());
    all.addAll(arguments);
    return List.of(new Call(calls.getLast().folder(), all));
  }

  /** The bare word also names folders, reporters and configuration files. */
  private static boolean isCucumber(String word, String before) {
    String name = RootPaths.name(word.replace('\\', '/'));
    return CUCUMBER.matcher(name).matches()
        && (name.contains("-")
            || word.contains("bin/")
            || (word.equals(name)
                && !name.endsWith(".js")
                && (before.isEmpty() || before.contains("=") || LAUNCHERS.contains(before))));
  }

  private static List<List<String>> commands(String line) {
    var commands = new ArrayList<List<String>>();
    commands.add(new ArrayList<>());
    String spaced = line.replace("&&", " && ").replace(";", " ; ");
    for (String word : wordsWithHoles(spaced)) {
      if (SEPARATOR.matcher(word).matches() || REDIRECTION.matcher(word).matches()) {
        commands.add(new ArrayList<>());
      } else {
        commands.getLast().add(word);
      }
    }
    return commands;
  }
}
