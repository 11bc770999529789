package dev.cukecheck.analyzer.frontend.python.pytest;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.python.eval.Modules;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.pytest.PytestLoader.Fixture;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What pytest collects for one test module: the scenarios that it binds, and the steps in sight.
 */
final class CollectedTest {
  /** A fixture, and how many folders lie between the project and the code that offers it. */
  private record Visible(Fixture fixture, int depth) {}

  final List<String> code;
  final Bindings bindings = new Bindings();
  private final Interpreter interpreter;
  private final PytestProject project;
  private final Workspace workspace;
  private final Function<SyntaxNode, List<Frame>> computedImports;
  private final List<Visible> visible = new ArrayList<>();
  private final Set<Frame> plugins = new HashSet<>();

  CollectedTest(
      List<String> code,
      Interpreter interpreter,
      PytestProject project,
      Workspace workspace,
      Function<SyntaxNode, List<Frame>> computedImports) {
    this.code = code;
    this.interpreter = interpreter;
    this.project = project;
    this.workspace = workspace;
    this.computedImports = computedImports;
  }

  void collect(GlueBuilder glue) {
    Modules modules = interpreter.modules();
    for (String file : code) {
      PytestProject.searchPath(workspace, List.of(file))
          .forEach(folder -> modules.search(modules.ofRoot(folder)));
      Frame frame = modules.load(file).orElse(null);
      if (frame == null) {
        continue;
      }
      if (file.equals(code.getFirst())) {
        project
            .plugins(workspace)
            .forEach(name -> addPlugin(new Value.Text(name), frame.file().root()));
      }
      boolean isConftest = PytestLoader.isConftest(file);
      offer(
          frame, isConftest ? RootPaths.upFrom(RootPaths.parent(file)).size() : Integer.MAX_VALUE);
      for (Value value : valuesOf(frame)) {
        if (value instanceof Bindings.Binding binding && !isConftest) {
          bindings.add(binding, workspace, modules, glue);
        }
      }
    }
  }

  /** Of the nearest fixtures, the one whose name came last into sight wins. */
  List<Fixture> nearestFirst() {
    var ranks = new HashMap<String, Integer>();
    visible.forEach(each -> ranks.putIfAbsent(each.fixture().name(), ranks.size()));
    return visible.stream()
        .sorted(
            Comparator.comparingInt(Visible::depth)
                .thenComparingInt(each -> ranks.getOrDefault(each.fixture().name(), 0)))
        .map(Visible::fixture)
        .toList()
        .reversed();
  }

  /**
   * The values of a module and of its classes, in the order of their names, as pytest takes them.
   */
  private static List<Value> valuesOf(Frame frame) {
    return new TreeMap<>(frame.variables())
        .values().stream()
            .flatMap(
                value ->
                    value instanceof Value.Namespace(Frame members, _)
                        ? members.variables().values().stream()
                        : Stream.of(value))
            .toList();
  }

  private void offer(Frame frame, int depth) {
    for (Value value : valuesOf(frame)) {
      if (value instanceof Fixture fixture) {
        visible.add(new Visible(fixture, depth));
      }
    }
    Value named = frame.variables().get("pytest_plugins");
    if (named != null) {
      SyntaxNode root = frame.file().root();
      List<SyntaxNode> mentions =
          root.outermost(node -> node.is("identifier") && node.text().equals("pytest_plugins"));
      SyntaxNode place = mentions.isEmpty() ? root : mentions.getFirst();
      Value names = interpreter.resolve(named);
      (names instanceof Value.Text ? List.of(names) : Value.Items.of(names).members())
          .forEach(name -> addPlugin(name, place));
    }
  }

  private void addPlugin(Value name, SyntaxNode place) {
    Modules modules = interpreter.modules();
    List<Frame> frames =
        !Texts.isKnown(name)
            ? computedImports.apply(place)
            : modules.importModule(Texts.of(name), place) instanceof Value.LocalModule module
                ? modules.frameOf(module).stream().toList()
                : List.of();
    frames.stream().filter(plugins::add).forEach(frame -> offer(frame, 0));
  }
}
