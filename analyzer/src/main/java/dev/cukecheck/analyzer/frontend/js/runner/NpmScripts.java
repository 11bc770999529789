package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the calls of a runner in a line of a shell, through the npm scripts that it calls. */
record NpmScripts(ConfigFiles configs, Program program) {
  private static final int MAX_DEPTH = 3;
  private static final Pattern SEPARATOR = Pattern.compile("&&?|\\|\\|?|;");
  private static final Pattern REDIRECTION = Pattern.compile("\\d?[<>].*");
  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{[^}]*+}++|\\$\\([^)]*+\\)|`[^`]*+`|\\$[\\w@*]+|%\\w+%");
  private static final Pattern SETTING =
      Pattern.compile("(?:\\$\\{?|%)npm_package_config_(\\w+)[}%]?");
  private static final Pattern CUCUMBER =
      Pattern.compile("(?:[\\w-]+-)?cucumber-js(?:\\.cmd)?|cucumber(?:\\.?js|-tsflow)?");
  private static final Set<String> LAUNCHERS =
      Set.of("npx", "bunx", "yarn", "pnpm", "exec", "node", "tsx", "ts-node", "nyc", "c8", "--");
  private static final Set<String> MANAGERS = Set.of("npm", "yarn", "pnpm", "bun");
  private static final Set<String> SEQUENCERS = Set.of("npm-run-all", "run-s", "run-p");
  private static final Set<String> FOLDER_OPTIONS = Set.of("--prefix", "--cwd", "--dir", "-C");

  /** Tells a runner's name among the words of a command. */
  interface Program {
    /** The runner's arguments, if this word starts it. */
    Optional<List<String>> arguments(String before, String word, List<String> rest);
  }

  static NpmScripts ofCucumber(ConfigFiles configs) {
    return new NpmScripts(
        configs,
        (before, word, rest) ->
            isCucumber(word, before) ? Optional.of(rest) : CucumberHosts.arguments(word, rest));
  }

  /**
   * The words after the program's name, and the folder in which it starts.
   *
   * @param through the scripts to which the line hands some of these words
   */
  record Call(String folder, List<String> arguments, List<Script> through) {
    CucumberOptions options() {
      return CucumberOptions.ofArguments(arguments);
    }
  }

  /** A script of the package in a folder. */
  record Script(String folder, String name) {}

  /** The words of a line, with a hole for each variable of the shell. */
  private static List<String> wordsWithHoles(String line) {
    return ShellWords.split(
        VARIABLE.matcher(line.replace("\\\"", "")).replaceAll(PartialText.HOLE));
  }

  List<Call> callsIn(Script script) {
    return calls(commands(lineOf(script)), script.folder(), List.of());
  }

  List<Call> callsInLine(String line, String folder) {
    return calls(commands(line), folder, List.of());
  }

  private String lineOf(Script script) {
    ConfigValue manifest = configs.manifest(script.folder());
    return SETTING
        .matcher(manifest.get("scripts").get(script.name()).text().orElse(""))
        .replaceAll(
            name ->
                Matcher.quoteReplacement(
                    manifest.get("config").get(name.group(1)).text().orElse(name.group())));
  }

  private List<Call> calls(List<List<String>> commands, String start, List<Script> through) {
    var calls = new ArrayList<Call>();
    String folder = start;
    for (List<String> command : commands) {
      if (command.size() == 2 && command.getFirst().equals("cd")) {
        folder = RootPaths.join(folder, command.get(1));
      } else {
        calls.addAll(callsInCommand(command, folder, through));
      }
    }
    return calls;
  }

  private List<Call> callsInCommand(List<String> command, String folder, List<Script> through) {
    var calls = new ArrayList<Call>();
    for (int i = 0; i < command.size(); i++) {
      String word = command.get(i);
      String before = i == 0 ? "" : command.get(i - 1);
      List<String> rest = command.subList(i + 1, command.size());
      if (SEQUENCERS.contains(word)) {
        return rest.stream()
            .flatMap(task -> ofManager("yarn", ShellWords.split(task), folder, through).stream())
            .flatMap(List::stream)
            .toList();
      }
      Optional<List<Call>> managed =
          MANAGERS.contains(word) ? ofManager(word, rest, folder, through) : Optional.empty();
      if (managed.isPresent()) {
        return managed.get();
      }
      Optional<List<String>> arguments = program.arguments(before, word, rest);
      if (arguments.isPresent()) {
        return List.of(new Call(folder, arguments.get(), through));
      }
      if (word.contains(" ")
          && word.matches("(?s).*(?:cucumber|codecept).*")
          && command.size() > 1) {
        calls.addAll(calls(commands(word), folder, through));
      }
    }
    return calls;
  }

  /** The calls that a package manager makes; empty if it is not told to run a script. */
  private Optional<List<Call>> ofManager(
      String manager, List<String> words, String start, List<Script> through) {
    String folder = start;
    var kept = new ArrayList<String>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String[] option = word.split("=", 2);
      boolean isOwn = kept.isEmpty() || manager.equals("npm");
      if (word.equals("--")) {
        kept.addAll(words.subList(i + 1, words.size()));
        break;
      } else if (isOwn && FOLDER_OPTIONS.contains(option[0]) && option.length == 2) {
        folder = RootPaths.join(start, option[1]);
      } else if (isOwn && FOLDER_OPTIONS.contains(word) && i + 1 < words.size()) {
        folder = RootPaths.join(start, words.get(++i));
      } else if (isOwn && word.matches("-w|-F|--workspace(?:=.*)?|--filter(?:=.*)?|workspace")) {
        // The script is another package's, and is read there.
        return Optional.of(List.of());
      } else if (isOwn && !kept.isEmpty() && CucumberOptions.TAKE_A_VALUE.contains(word)) {
        // npm keeps the option to itself, and its value names no feature.
        i++;
      } else if (!(isOwn && word.startsWith("-"))
          && !(kept.isEmpty() && word.matches("run(?:-script)?"))) {
        kept.add(word);
      }
    }
    if (kept.isEmpty()) {
      return Optional.empty();
    }
    var script = new Script(configs.data().packageOf(folder), kept.removeFirst());
    return lineOf(script).isEmpty()
        ? Optional.empty()
        : Optional.of(forwarded(script, kept, through));
  }

  /** The arguments go to the script's last command. Without any, it repeats what is read anyway. */
  private List<Call> forwarded(Script script, List<String> arguments, List<Script> through) {
    if (arguments.isEmpty() || through.size() > MAX_DEPTH) {
      return List.of();
    }
    List<List<String>> commands = commands(lineOf(script));
    commands.getLast().addAll(arguments);
    commands.subList(0, commands.size() - 1).removeIf(command -> command.indexOf("cd") != 0);
    return calls(
        commands, script.folder(), Stream.concat(through.stream(), Stream.of(script)).toList());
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

  /** The words of each command in a line. */
  static List<List<String>> commands(String line) {
    var commands = new ArrayList<List<String>>();
    commands.add(new ArrayList<>());
    String spaced = line.replace("&&", " && ").replace(";", " ; ");
    boolean isTarget = false;
    for (String word : wordsWithHoles(spaced)) {
      if (SEPARATOR.matcher(word).matches()) {
        commands.add(new ArrayList<>());
      } else if (REDIRECTION.matcher(word).matches()) {
        isTarget = word.endsWith(">") || word.endsWith("<");
      } else if (isTarget) {
        isTarget = false;
      } else {
        commands.getLast().add(word);
      }
    }
    return commands;
  }
}
