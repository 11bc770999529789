package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.python.eval.Value.External;
import dev.cukecheck.analyzer.frontend.python.eval.Value.LocalModule;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Text;
import dev.cukecheck.analyzer.frontend.python.source.PythonFiles;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Python's import system. A module that can't lead to steps runs only when a value is needed. */
public final class Modules {
  /** These are modelled, even where the root holds a copy or a file of the same name. */
  private static final Set<String> MODELLED =
      Set.of("behave", "pytest_bdd", "parse", "parse_type", "pytest", "re", "os", "sys", "pathlib");

  private static final long STEPS_PER_FILE = 2_000_000;

  private final Interpreter interpreter;
  private final PythonFiles files;
  private final Workspace workspace;
  private final String root;
  private final String workingFolder;
  private final List<String> searchPath = new ArrayList<>();
  private final Map<String, Frame> imported = new HashMap<>();
  private final Map<String, Frame> loaded = new LinkedHashMap<>();
  private final Map<String, Set<String>> filesByImporter = new HashMap<>();
  private String importer = "";

  Modules(Interpreter interpreter, PythonFiles files, String workingFolder) {
    this.interpreter = interpreter;
    this.files = files;
    this.workingFolder = workingFolder;
    workspace = files.workspace();
    // The root of a file system has no name.
    String whole = workspace.root().toAbsolutePath().normalize().toString().replace('\\', '/');
    root = "/" + StringUtils.defaultIfEmpty(whole.replaceAll("^/|/$", ""), "root");
  }

  /** The variables of each file that has run, by its path. */
  public Map<String, Frame> loaded() {
    return Collections.unmodifiableMap(loaded);
  }

  /** The file whose top level is running, or else the name that {@link #runAs} was given. */
  public String importer() {
    return importer;
  }

  /** Runs code whose imports count as those of a name. */
  public void runAs(String name, Runnable code) {
    String outer = importer;
    importer = name;
    try {
      code.run();
    } finally {
      importer = outer;
    }
  }

  /** The name and all the files that it imports, though they may have run for another. */
  public Set<String> reachedFrom(String name) {
    return Reachable.from(
        List.of(name), one -> filesByImporter.getOrDefault(one, Set.of()).stream());
  }

  /** Adds a folder to {@code sys.path}, as the analyzed code would write it. */
  public void search(String folder) {
    inRoot(folder).filter(path -> !searchPath.contains(path)).ifPresent(searchPath::add);
  }

  /** Puts a folder at the front of {@code sys.path}. */
  void searchFirst(String folder) {
    inRoot(folder)
        .ifPresent(
            path -> {
              searchPath.remove(path);
              searchPath.addFirst(path);
            });
  }

  /** A root-relative path as the analyzed code would see it. */
  public String ofRoot(String path) {
    return root + "/" + path;
  }

  /** A path of the analyzed code, seen from the root; empty if it lies outside. */
  public Optional<String> inRoot(String path) {
    String whole = RootPaths.join("", absolute(path).substring(1));
    return RootPaths.isWithin(whole, root.substring(1))
        ? Optional.of(whole.substring(root.length() - 1).replaceFirst("^/", ""))
        : Optional.empty();
  }

  /** Runs a file, whether or not it has been imported. */
  public Optional<Frame> run(String file, Map<String, Value> globals) {
    return run(file, globals, _ -> {});
  }

  /** Runs a file as a module, unless that has been done. */
  public Optional<Frame> load(String file) {
    filesByImporter.computeIfAbsent(importer, _ -> new LinkedHashSet<>()).add(file);
    return imported.containsKey(file)
        ? Optional.of(imported.get(file))
        : run(file, Map.of(), frame -> imported.put(file, frame));
  }

  /** Imports a dotted name, which is relative if it starts with a dot. */
  public Value importModule(String name, SyntaxNode statement) {
    String folder = RootPaths.parent(statement.file().path());
    String dotted = name.replaceFirst("^\\.++", "");
    int dots = name.length() - dotted.length();
    Optional<String> start =
        dots > 0
            ? Optional.of(RootPaths.join(folder, "../".repeat(dots - 1)))
                .filter(base -> exists(pathOf(base, dotted)))
            : folderWith(dotted, folder);
    if (start.isEmpty()) {
      interpreter.host.externalImport(name, statement);
      return new External(name);
    }
    var module = new LocalModule(start.get());
    for (String part : dotted.isEmpty() ? new String[0] : dotted.split("\\.", -1)) {
      module = enter(new LocalModule(RootPaths.join(module.path(), part)));
    }
    return module;
  }

  /** The variables of a module, which runs now if it has not yet; none for a mere folder. */
  public Optional<Frame> frameOf(LocalModule module) {
    return fileOf(module.path()).flatMap(file -> interpreter.unconditionally(() -> load(file)));
  }

  String absolute(String path) {
    return StandardLibrary.joinPaths(ofRoot(workingFolder), path);
  }

  Value attribute(LocalModule module, String name) {
    Value own = frameOf(module).map(frame -> frame.variables.get(name)).orElse(null);
    String inner = RootPaths.join(module.path(), name);
    return own != null && !own.equals(new Value.Imported(module, name))
        ? interpreter.resolve(own)
        : exists(inner) ? new LocalModule(inner) : UNKNOWN;
  }

  void importStatement(SyntaxNode statement, Frame frame) {
    SyntaxNode from = statement.field("module_name");
    Value source = from == null ? UNKNOWN : importModule(from.text(), statement);
    if (statement.child("wildcard_import") != null) {
      importAll(source, frame);
    }
    for (SyntaxNode item : statement.fields("name")) {
      String name = item.is("aliased_import") ? item.textOf("name") : item.text();
      String alias = item.textOf("alias");
      if (from != null) {
        frame.set(alias.isEmpty() ? name : alias, member(source, name));
      } else if (alias.isEmpty()) {
        List<String> parts = List.of(name.split("\\.", -1));
        frame.set(
            parts.getFirst(),
            importModule(name, statement) instanceof LocalModule(String path)
                ? new LocalModule(RootPaths.join(path, "../".repeat(parts.size() - 1)))
                : new External(parts.getFirst()));
      } else {
        frame.set(alias, importModule(name, statement));
      }
    }
  }

  Value importComputed(Call call) {
    if (Texts.isKnown(call.first())) {
      return importModule(Texts.of(call.first()), call.node());
    }
    interpreter.host.computedImport(call);
    return UNKNOWN;
  }

  private Value member(Value source, String name) {
    if (!(source instanceof LocalModule module)) {
      return interpreter.expressions.attribute(source, name);
    }
    String inner = RootPaths.join(module.path(), name);
    if (fileOf(inner).isPresent()) {
      enter(new LocalModule(inner));
    }
    return new Value.Imported(module, name);
  }

  private void importAll(Value source, Frame frame) {
    if (source instanceof External(String name)) {
      for (String each : interpreter.host.exportsOf(name)) {
        frame.set(each, new External(name + "." + each));
      }
    } else if (source instanceof LocalModule module) {
      Map<String, Value> all =
          new LinkedHashMap<>(frameOf(module).map(Frame::variables).orElse(Map.of()));
      if (all.get("__all__") instanceof Value.Items listed && !listed.inexact) {
        listed.members().forEach(name -> frame.set(Texts.of(name), member(module, Texts.of(name))));
      } else {
        all.keySet().removeIf(name -> name.startsWith("_"));
        all.forEach(frame::set);
      }
    }
  }

  private LocalModule enter(LocalModule module) {
    fileOf(module.path()).filter(files::mayLeadToSteps).ifPresent(this::load);
    return module;
  }

  /**
   * Projects extend {@code sys.path} in ways that their files don't show, so after the runner's own
   * folders come those around the importer, and then any that is no package and has the module.
   */
  private Optional<String> folderWith(String module, String start) {
    if (MODELLED.contains(module.replaceFirst("\\..*", ""))) {
      return Optional.empty();
    }
    Predicate<String> isPackage = folder -> workspace.isFile(RootPaths.join(folder, "__init__.py"));
    List<String> around =
        RootPaths.upFrom(start).stream()
            .flatMap(folder -> Stream.of(folder, RootPaths.join(folder, "src")))
            .toList();
    List<String> likely =
        Stream.concat(
                searchPath.stream(), around.stream().sorted(Comparator.comparing(isPackage::test)))
            .toList();
    return likely.stream()
        .filter(folder -> fileOf(pathOf(folder, module)).isPresent())
        .findFirst()
        .or(
            () ->
                Optional.of(files.foldersWith(module))
                    .filter(all -> all.size() == 1)
                    .map(List::getFirst)
                    .filter(isPackage.negate()))
        .or(() -> likely.stream().filter(folder -> exists(pathOf(folder, module))).findFirst());
  }

  private static String pathOf(String folder, String module) {
    return RootPaths.join(folder, module.replace('.', '/'));
  }

  private boolean exists(String path) {
    return fileOf(path).isPresent()
        || workspace.filesUnder(path).stream().anyMatch(file -> file.endsWith(".py"));
  }

  private Optional<String> fileOf(String path) {
    return Stream.of(RootPaths.join(path, "__init__.py"), path + ".py")
        .filter(workspace::isFile)
        .findFirst();
  }

  private Optional<Frame> run(String file, Map<String, Value> globals, Consumer<Frame> onStart) {
    SourceFile source = files.parsed().get(file).orElse(null);
    if (source == null) {
      interpreter.host.unread(
          Gap.Kind.EXCLUDED_FILE,
          Span.ofLine(file, 1),
          files.parsed().failure(file).orElse(file),
          "Make the file readable.");
      return Optional.empty();
    }
    var frame = new Frame(Frame.Kind.MODULE, source, null, null);
    frame.set("__file__", new Text(ofRoot(file)));
    frame.set(
        "__name__", new Text(file.replaceFirst("(?:/__init__)?\\.py$", "").replace('/', '.')));
    globals.forEach(frame::set);
    onStart.accept(frame);
    loaded.put(file, frame);
    runAs(file, () -> runBody(source, frame));
    return Optional.of(frame);
  }

  private void runBody(SourceFile source, Frame frame) {
    Host host = interpreter.host;
    if (!source.errors().isEmpty() && files.mayLeadToSteps(source.path())) {
      host.unread(
          Gap.Kind.SYNTAX_ERROR,
          source.errors().getFirst().span(),
          source.causeOfErrors("this Python code could not be parsed"),
          "Fix the syntax error.");
    }
    Runnable body = () -> interpreter.statements.block(source.root(), frame);
    if (!interpreter.budget.within(STEPS_PER_FILE, body)) {
      host.unread(
          Gap.Kind.LIMIT,
          source.root().span(),
          "loading this file takes more work than the limit allows",
          "Move costly code into the handlers.");
    }
  }
}
