package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.frontend.python.source.ToolOptions;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The scenarios that behave's settings, and the commands in a project's scripts, select. */
final class BehaveCommands {
  private static final Pattern COMMAND =
      ShellScripts.callOf("behave", "\\s-m |\\b(?:run|exec) |^commands\\s*+=\\s*+");
  private static final Pattern TOX_KEY = Pattern.compile("\\w++\\s*+=(?!=)");
  private static final Pattern OPTION = Pattern.compile("(?:--tags(?:=|$)|-t=?)(.*)");
  private static final Pattern TAG =
      Pattern.compile("(?<![^\\s(,~])(?!(?:and|or|not)(?![^\\s(]))@?([^\\s(),~]++)");

  private static final Pattern FORWARDED =
      Pattern.compile("\\s\"?\\$(?:[@*]|[{(]?\\w*(?:OPTS|OPTIONS|FLAGS|ARGS)[})]?)\"?(?!\\S)");

  private record Command(String script, List<String> words) {
    /** The suites that it names, or else those nearest to its script. */
    List<String> meantFor(Set<String> bases) {
      List<String> named =
          bases.stream()
              // Every word would seem to lie in the root.
              .filter(base -> !base.isEmpty())
              .filter(base -> words.stream().anyMatch(word -> RootPaths.isWithin(word, base)))
              .toList();
      return Stream.concat(
              Stream.of(named),
              RootPaths.upFrom(script).stream()
                  .map(
                      folder ->
                          bases.stream().filter(base -> RootPaths.isWithin(base, folder)).toList()))
          .filter(some -> !some.isEmpty())
          .findFirst()
          .orElse(List.of());
    }

    /** Whether it takes its features from a list file or a variable. */
    boolean picksFeatures() {
      return IntStream.range(0, words.size())
          .filter(i -> i == 0 || !words.get(i - 1).matches("-[^=]*"))
          .mapToObj(words::get)
          .anyMatch(
              word -> word.startsWith("@") || (!word.startsWith("-") && !Holes.isKnown(word)));
    }

    List<String> tags() {
      var tags = new ArrayList<String>();
      for (int i = 0; i < words.size(); i++) {
        Matcher option = OPTION.matcher(words.get(i));
        if (option.matches()) {
          boolean apart = option.group(1).isEmpty() && i + 1 < words.size();
          tags.add(apart ? words.get(i + 1) : option.group(1));
        }
      }
      return tags;
    }
  }

  private final Map<String, List<Command>> commands = new HashMap<>();

  /** Reads the commands for the suites in these folders. */
  BehaveCommands(Workspace workspace, Set<String> bases) {
    Predicate<String> isTox = path -> RootPaths.name(path).equals("tox.ini");
    boolean inToxCommands = false;
    for (ShellScripts.Line line : ShellScripts.mentioning(workspace, "behave", isTox)) {
      String script = line.origin().path();
      // Under `deps`, the same word names the package.
      if (TOX_KEY.matcher(line.text()).lookingAt()) {
        inToxCommands = line.text().startsWith("commands");
      }
      if (inToxCommands || !isTox.test(script)) {
        // What a script only forwards is usually nothing, or options.
        new ShellScripts.Line(line.origin(), FORWARDED.matcher(line.text()).replaceAll(""))
            .argumentsOf(COMMAND)
            .forEach(words -> add(new Command(script, words), bases));
      }
    }
  }

  private void add(Command command, Set<String> bases) {
    command
        .meantFor(bases)
        .forEach(base -> commands.computeIfAbsent(base, _ -> new ArrayList<>()).add(command));
  }

  /** Whether no command shows that all the suite's features are run. */
  boolean pickFeatures(String base) {
    return commands.containsKey(base)
        && commands.get(base).stream().allMatch(Command::picksFeatures);
  }

  /**
   * What any command selects. Commands that each pick a part, such as {@code @smoke}, don't show
   * how the rest is run, so then the settings count too.
   */
  ScenarioFilter filter(ToolOptions options, String base) {
    ScenarioFilter always = filter(options.list("tags"));
    ScenarioFilter usual =
        options.list("tags").isEmpty() ? filter(options.list("default_tags")) : always;
    var filters = new ArrayList<ScenarioFilter>();
    for (Command command : commands.getOrDefault(base, List.of())) {
      List<String> tags = command.tags();
      // Only 1.3 lets a command replace the setting `tags`; 1.2.6 adds to it.
      filters.add(tags.isEmpty() ? usual : filter(tags).and(always));
    }
    if (filters.stream().noneMatch(filter -> filter.selects(base, List.of()))) {
      filters.add(usual);
    }
    return ScenarioFilter.anyOf(filters);
  }

  /** Tags may lack their {@code @}, and the old syntax negates with a minus too. */
  private static ScenarioFilter filter(List<String> lines) {
    var expressions = new ArrayList<String>();
    for (String line : lines) {
      String each =
          "(" + line.strip().replaceAll("\\s*,\\s*", ",").replaceAll("\\s++", ") and (") + ")";
      String written = line.matches(".*(?:\\b(?:and|or|not)\\b|\\().*") ? line : each;
      String tagged = TAG.matcher(written.replaceAll("(?<![^\\s(,])-", "~")).replaceAll("@$1");
      expressions.add(Conventions.modernTags(tagged));
    }
    // A wildcard or a variable is not followed, so every scenario is checked.
    String all = String.join("", lines);
    return all.matches(".*[*?\\[{].*") || !Holes.isKnown(all)
        ? ScenarioFilter.ALL
        : ScenarioFilter.ofTags(Conventions.allTags(expressions));
  }
}
