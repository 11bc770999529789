package dev.cukecheck.analyzer.frontend.ruby.glue;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.NIL;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Call;
import dev.cukecheck.analyzer.frontend.ruby.eval.FilePaths;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Text;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.External;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Follows {@code require} and its kin, and runs each file once. */
final class FileLoader {
  private static final int MAX_FILES = 1_024;
  private static final long MAX_CHARACTERS = 64L << 20;

  /** The methods that {@link #handle} follows to a file. */
  static final Set<String> METHODS =
      Set.of(
          "require",
          "require_dependency",
          "load",
          "require_relative",
          "require_all",
          "require_rel",
          "autoload");

  private final Workspace workspace;
  private final RubyFiles files;
  private final Interpreter interpreter;
  private final LoadPath loadPath;
  private final GlueBuilder glue;
  private final UnseenCode unseenCode;
  private final Map<String, Boolean> glueByPath = new HashMap<>();
  private final Bundle bundle;
  private final Set<String> entries;
  private final Set<String> seen = new HashSet<>();
  private final List<RubyFile> loaded = new ArrayList<>();
  private final SequencedMap<String, Call> autoloads = new LinkedHashMap<>();
  private final List<Runnable> afterLoading = new ArrayList<>();
  private int requiredFiles;
  private long requiredCharacters;

  FileLoader(
      Workspace workspace,
      RubyFiles files,
      Bundle bundle,
      Interpreter interpreter,
      LoadPath loadPath,
      GlueBuilder glue,
      List<String> entries) {
    this.workspace = workspace;
    this.files = files;
    this.interpreter = interpreter;
    this.loadPath = loadPath;
    this.glue = glue;
    this.bundle = bundle;
    unseenCode = new UnseenCode(glue);
    this.entries = new LinkedHashSet<>(entries);
  }

  List<RubyFile> loaded() {
    return loaded;
  }

  /** Whether code is in a file of the suite's own, rather than of a library or application. */
  boolean isGlue(SyntaxNode code) {
    return glueByPath.computeIfAbsent(
        code.file().path(),
        path -> entries.contains(path) || Keywords.appearIn(code.file().text()));
  }

  /** Loads the entries; {@code launched} says that the project's own launcher is a gap already. */
  void loadEntries(boolean launched) {
    entries.forEach(path -> load(path, Span.ofLine(path, 1)));
    while (!autoloads.isEmpty()) {
      Call call = autoloads.pollFirstEntry().getValue();
      loadPath.find(call.argument(1).spelling()).ifPresent(path -> settleAutoload(path, call));
    }
    afterLoading.forEach(Runnable::run);
    loadNamedHelpers();
    bundle.gemfileWithoutCucumber().filter(_ -> !launched).ifPresent(unseenCode::launcher);
  }

  /** Rails and Zeitwerk load {@code login_flow.rb} when {@code LoginFlow} is named. */
  private void loadNamedHelpers() {
    var names = new HashSet<String>();
    for (RubyFile file : loaded) {
      for (SyntaxNode constant : file.root().all("constant")) {
        names.add(constant.text().toLowerCase(Locale.ROOT) + ".rb");
      }
    }
    workspace.files().stream()
        .filter(path -> names.contains(RootPaths.name(path).replace("_", "")))
        .filter(path -> StepCalls.appearWithTextIn(files.textOf(path)))
        .filter(path -> !Keywords.appearIn(files.textOf(path)))
        .forEach(path -> load(path, Span.ofLine(path, 1)));
  }

  /** Answers a call that loads code or changes where it is sought; false for any other. */
  boolean handle(Call call) {
    // Bundler loads the gems of the Gemfile without a `require` in sight.
    if (call.name().equals("require")
        && (call.receiver().equals(new External("Bundler"))
            || call.argument(0).equals(Text.of("cucumber/rails")))) {
      bundle.requiredStepGems().forEach(gem -> require(gem, call));
    }
    if (call.receiver().equals(new External("$LOAD_PATH"))) {
      if (Set.of("<<", "push", "append", "unshift", "prepend", "concat").contains(call.name())) {
        boolean first = call.name().equals("unshift") || call.name().equals("prepend");
        texts(call).forEach(folder -> loadPath.add(folder, first));
      }
      return true;
    }
    if (!(call.isBare()
            || call.receiver() == interpreter.main
            || call.receiver().equals(new External("Kernel")))
        || call.arguments().count(0)
        || call.hasOwnMethod()) {
      return false;
    }
    String here = FilePaths.absolute(RootPaths.parent(call.frame().file().path()));
    switch (call.name()) {
      case "require", "require_dependency", "load" -> requireOneOf(call, request -> request);
      case "require_relative" -> requireOneOf(call, request -> FilePaths.expand(request, here));
      case "require_all" -> texts(call).forEach(path -> requireAll(path, call));
      case "require_rel" ->
          texts(call).forEach(path -> requireAll(FilePaths.expand(path, here), call));
      case "autoload" -> autoloads.put(call.argument(0).spelling(), call);
      default -> {
        return false;
      }
    }
    return true;
  }

  private static List<String> texts(Call call) {
    return call.arguments().flattened().map(Value::spelling).toList();
  }

  private void requireOneOf(Call call, UnaryOperator<String> toPath) {
    List<Value> options = call.argument(0).options();
    for (Value option : options) {
      String request = option.spelling();
      String condition = options.size() == 1 ? interpreter.branches.condition() : request;
      interpreter.branches.under(
          condition,
          () -> {
            require(toPath.apply(request), call);
            return NIL;
          });
    }
  }

  void autoload(String constant) {
    Call call = autoloads.remove(constant);
    if (call != null) {
      require(call.argument(1).spelling(), call);
    }
  }

  /** A file that only a running scenario would load still calls steps, but may never register. */
  private void settleAutoload(String path, Call call) {
    if (!seen.contains(path) && files.mayHave(path, Keywords::appearIn)) {
      glue.mayDefineOrCall(
          call.node().span(),
          path + " registers steps only once `" + call.argument(0).spelling() + "` is used",
          "Require the file in place of `autoload`.");
    } else if (files.mayHave(path, StepCalls::appearIn)) {
      load(path, call.node().span());
    }
  }

  private void requireAll(String request, Call call) {
    String path = interpreter.paths.inRoot(request).filter(Holes::isKnown).orElse(null);
    List<String> found =
        path == null
            ? List.of()
            : workspace.isDirectory(path)
                ? workspace.namedUnder(path, false).files()
                : interpreter.paths.matching(path);
    if (found.isEmpty()) {
      require(LoadPath.isPath(request) ? request : "./" + request, call);
    }
    found.stream()
        .filter(file -> file.endsWith(".rb"))
        .forEach(file -> load(file, call.node().span()));
  }

  private void require(String request, Call call) {
    if (StepGems.isRunner(request)) {
      return;
    }
    Optional<String> path =
        call.name().equals("load")
            ? loadPath.search(request).or(() -> loadPath.search("./" + request))
            : loadPath.find(request);
    if (path.isPresent()) {
      load(path.get(), call.node().span());
    } else if (!loadFromGem(request, call)
        && !LoadPath.isNative(request)
        && (isGlue(call.node())
            || bundle.bringsSteps(LoadPath.isPath(request) ? RootPaths.name(request) : request))) {
      unresolved(request, call);
    }
  }

  /** Loads a library from an installed gem, if that may have steps. */
  private boolean loadFromGem(String request, Call call) {
    if (LoadPath.isPath(request)
        || StepGems.isWithoutSteps(request)
        || !(bundle.bringsSteps(request) || isGlue(call.node()))) {
      return false;
    }
    Optional<String> lib = bundle.folderWithSteps(request);
    lib.ifPresent(found -> loadPath.add(FilePaths.absolute(found), false));
    lib.flatMap(_ -> loadPath.find(request)).ifPresent(path -> load(path, call.node().span()));
    return lib.isPresent();
  }

  private void unresolved(String request, Call call) {
    List<String> resembling = loadPath.resembling(request);
    String only = resembling.size() == 1 ? resembling.getFirst() : null;
    if (LoadPath.isPath(request)) {
      if (only != null && Holes.isKnown(RootPaths.name(request))) {
        load(only, call.node().span());
      } else {
        afterLoading.add(() -> unknownFile(request, resembling, call.node()));
      }
    } else if (only != null && isOnlyGlueOfItsName(request, only)) {
      String found = FilePaths.absolute(only);
      loadPath.add(found.substring(0, found.lastIndexOf("/" + request)), false);
      load(only, call.node().span());
    } else if (bundle.bringsSteps(request)) {
      unseenCode.gem(bundle.gemOf(request), request, call.node().span());
    }
  }

  /** A gem's name may be any file's by chance, so only one that has to do with steps is taken. */
  private boolean isOnlyGlueOfItsName(String request, String path) {
    return bundle.bringsSteps(request)
        ? path.endsWith("lib/" + request + ".rb") || files.mayHave(path, Keywords::appearIn)
        : !entries.contains(path) && concernsSteps(path);
  }

  private boolean concernsSteps(String path) {
    return files.mayHave(path, RubyProgram::concernsSteps);
  }

  private void unknownFile(String request, List<String> resembling, SyntaxNode call) {
    Predicate<String> hasSteps =
        text -> Keywords.appearIn(text) || StepCalls.appearWithTextIn(text);
    Optional<String> candidate =
        resembling.stream()
            .filter(path -> !Holes.isKnown(request) && !seen.contains(path))
            .filter(path -> !path.endsWith("_spec.rb") && files.mayHave(path, hasSteps))
            .findFirst();
    if (candidate.isPresent()) {
      unseenCode.candidate(candidate.get(), call);
    } else if (Holes.isKnown(request) || interpreter.paths.inRoot(request).isEmpty()) {
      unseenCode.file(request, call);
    }
  }

  private void load(String path, Span cause) {
    if (!seen.add(path)) {
      return;
    }
    boolean isEntry = entries.contains(path);
    RubyFile file;
    try {
      if (!isEntry && (++requiredFiles > MAX_FILES || requiredCharacters > MAX_CHARACTERS)) {
        throw new CannotCheckException(
            path + " is past the limit of 1,024 required files or 64 MiB");
      }
      file = files.get(path);
    } catch (CannotCheckException e) {
      if (isEntry || concernsSteps(path)) {
        glue.mayDefineOrCall(
            Gap.Kind.LIMIT,
            cause,
            String.valueOf(e.getMessage()),
            "Make it a readable file within the limits.");
      }
      return;
    }
    loaded.add(file);
    SourceFile source = file.root().file();
    if (!source.errors().isEmpty() && (isGlue(file.root()) || StepCalls.appearIn(source.text()))) {
      glue.mayDefineOrCall(
          Gap.Kind.SYNTAX_ERROR,
          source.errors().getFirst().span(),
          source.causeOfErrors("this Ruby could not be parsed"),
          "Fix the syntax, or write it in a plainer way.");
    }
    if (isEntry) {
      interpreter.branches.unconditionally(() -> interpreter.run(file));
    } else {
      requiredCharacters += file.text().length();
      interpreter.run(file);
    }
  }
}
