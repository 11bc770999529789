package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.frontend.ruby.eval.Arguments;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.Closure;
import dev.cukecheck.analyzer.frontend.ruby.eval.EvaluationListener;
import dev.cukecheck.analyzer.frontend.ruby.eval.FilePaths;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.eval.RubyArray;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Evaluates Rakefiles for the options of each {@code Cucumber::Rake::Task}. */
final class RakeTasks implements EvaluationListener {
  private static final String CLASS = "Cucumber::Rake::Task";
  private static final Value TASK = new External("the task that is being set up");
  private static final Pattern RAKEFILE = Pattern.compile("(?:.*/)?[Rr]akefile(?:\\.rb)?");

  private final Interpreter interpreter;
  private final String folder;
  private final List<Command> commands = new ArrayList<>();
  private final Map<String, Value> attributes = new HashMap<>();

  private RakeTasks(Workspace workspace, String folder) {
    this.folder = folder;
    interpreter = new Interpreter(workspace, folder);
    interpreter.use(Mode.TEMPLATE, this);
  }

  static List<Command> in(Workspace workspace, RubyFiles files) {
    List<String> folders =
        workspace.files().stream()
            .filter(RAKEFILE.asMatchPredicate())
            .map(RootPaths::parent)
            .toList();
    var commands = new ArrayList<Command>();
    for (String path : workspace.files()) {
      if (isRakeCode(path)
          && files.textOf(path).contains(CLASS)
          && files.parseAll(List.of(path)).isEmpty()) {
        String folder = RootPaths.nearest(path, folders::contains).orElse("");
        var tasks = new RakeTasks(workspace, folder);
        tasks.interpreter.run(files.get(path));
        commands.addAll(tasks.commands);
      }
    }
    return commands;
  }

  static boolean isRakeCode(String path) {
    return path.endsWith(".rake") || RAKEFILE.matcher(path).matches();
  }

  @Override
  public Optional<Value> intercept(Call call) {
    if (call.receiver().equals(TASK)) {
      if (call.name().endsWith("=")) {
        attributes.put(call.name().replace("=", ""), call.argument(0));
      }
      return Optional.of(attributes.getOrDefault(call.name(), Special.NIL));
    }
    if (!call.receiver().equals(new External(CLASS)) || !call.name().equals("new")) {
      return Optional.empty();
    }
    attributes.clear();
    if (call.block() instanceof Closure setUp) {
      interpreter.run(setUp, Arguments.of(TASK));
    }
    var words = new ArrayList<String>();
    for (String option : texts("cucumber_opts").toList()) {
      // A task that forks hands its options to a shell, and one that does not keeps each whole.
      boolean isTagExpression =
          !words.isEmpty()
              && words.getLast().matches("-t|--tags")
              && !option.matches("(?s)['\"].*");
      words.addAll(isTagExpression ? List.of(option) : ShellWords.split(option));
    }
    texts("profile").forEach(profile -> words.addAll(List.of("--profile", profile)));
    words.replaceAll(word -> word.replace(FilePaths.absolute(folder) + "/", ""));
    commands.add(new Command(call.node().span(), folder, words));
    return Optional.of(Special.OTHER);
  }

  private Stream<String> texts(String attribute) {
    return texts(attributes.getOrDefault(attribute, Special.NIL), 0);
  }

  /** Of several values, the first that is known stands for the usual run. */
  private static Stream<String> texts(Value value, int depth) {
    Value usual =
        value.options().stream()
            .filter(
                option -> option instanceof RubyArray || !Holes.ANYTHING.equals(option.spelling()))
            .filter(option -> option != Special.NIL)
            .findFirst()
            .orElse(value);
    return usual
        .items()
        .filter(_ -> depth < 2)
        .map(items -> items.stream().flatMap(item -> texts(item, depth + 1)))
        .orElseGet(() -> Stream.of(Holes.blur(usual.spelling())).filter(text -> !text.isEmpty()));
  }
}
