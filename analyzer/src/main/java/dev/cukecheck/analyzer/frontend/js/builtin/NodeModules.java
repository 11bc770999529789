package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.TRUE;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsObject;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** Node's {@code path}, {@code url} and the reading part of {@code fs}, confined to the root. */
public record NodeModules(Workspace workspace, Flow flow) {
  /** The absolute path that the analyzed root has during evaluation. */
  public static final String ROOT = "/ROOT";

  private static final String FILE_SCHEME = "file://";

  public static String absolute(String path) {
    return RootPaths.join(ROOT, path);
  }

  /** The root-relative form of an absolute path within the root. */
  public static Optional<String> relative(String absolute) {
    return RootPaths.isWithin(absolute, ROOT)
        ? Optional.of(RootPaths.relative(absolute, ROOT))
        : Optional.empty();
  }

  /** The object {@code import.meta} of a file. */
  public JsObject importMeta(String path) {
    return JsObject.open(flow)
        .define("url", Text.of(FILE_SCHEME + absolute(path)))
        .define("filename", Text.of(absolute(path)))
        .define("dirname", Text.of(absolute(RootPaths.parent(path))));
  }

  /** The exports of a built-in module, if it is one of those that are modelled. */
  public Optional<Value> find(String specifier) {
    return switch (specifier.replaceFirst("^node:", "")) {
      case "path", "path/posix" -> Optional.of(path());
      case "fs", "fs-extra", "fs/promises" -> Optional.of(fs());
      case "url" ->
          Optional.of(
              JsObject.open(flow)
                  .defineFunction("URL", NodeModules::url)
                  .defineFunction("pathToFileURL", call -> call.argument(0))
                  .defineFunction("fileURLToPath", ofPath(NodeModules::withoutScheme)));
      case "process" -> Optional.of(process());
      default -> Optional.empty();
    };
  }

  public JsObject process() {
    return JsObject.open(flow)
        .defineFunction("cwd", call -> Text.of(workingFolder(call)))
        .define("env", ANY.member("process").member("env"));
  }

  /** A file URL, as the path that it names. */
  static Value url(Invocation call) {
    String base = call.string(1).orElse("");
    String folder = RootPaths.parent(withoutScheme(base));
    return base.startsWith(FILE_SCHEME)
        ? Text.orUnknown(call.string(0).map(path -> RootPaths.join(folder, path)))
        : ANY;
  }

  private static String withoutScheme(String url) {
    return Strings.CS.removeStart(url, FILE_SCHEME);
  }

  private JsObject path() {
    JsObject path = JsObject.open(flow);
    return path.defineFunction("join", NodeModules::join)
        .defineFunction("normalize", NodeModules::join)
        .defineFunction("resolve", this::resolve)
        .defineFunction("dirname", ofPath(RootPaths::parent))
        .defineFunction("extname", ofPath(Scripts::extension))
        .defineFunction("basename", NodeModules::basename)
        .define("sep", Text.of("/"))
        .define("posix", path);
  }

  private static Value join(Invocation call) {
    Text joined = Text.join(call.arguments(), Text.of("/"));
    return Text.known(joined).<Value>map(path -> Text.of(RootPaths.join(path, ""))).orElse(joined);
  }

  private Value resolve(Invocation call) {
    String path = workingFolder(call);
    for (Value argument : call.arguments()) {
      Optional<String> segment = Text.known(argument);
      if (segment.isEmpty()) {
        return Text.HOLE;
      }
      path = RootPaths.join(RootPaths.join(path, segment.get()), "");
    }
    return Text.of(path);
  }

  private static Value basename(Invocation call) {
    Optional<String> suffix = call.arguments().size() > 1 ? call.string(1) : Optional.of("");
    Optional<String> name = call.string(0).map(RootPaths::name);
    return Text.orUnknown(suffix.flatMap(end -> name.map(all -> Strings.CS.removeEnd(all, end))));
  }

  private JsObject fs() {
    return JsObject.open(flow)
        .defineFunction("readFileSync", this::read)
        .defineFunction("readFile", this::readUnlessCalledBack)
        .defineFunction("readdirSync", this::list)
        .defineFunction("statSync", this::status)
        .defineFunction("lstatSync", this::status)
        .defineFunction("existsSync", this::exists);
  }

  /** A file that is absent now may be generated before the run. */
  private Value exists(Invocation call) {
    return located(call)
        .filter(path -> workspace.isFile(path) || workspace.isDirectory(path))
        .<Value>map(_ -> TRUE)
        .orElse(ANY);
  }

  private Value readUnlessCalledBack(Invocation call) {
    return call.arguments().stream().anyMatch(Value::isFunction) ? call.giveUp() : read(call);
  }

  private Value read(Invocation call) {
    return Text.orUnknown(
        located(call).filter(workspace::isFile).flatMap(workspace::textIfReadable));
  }

  private Value list(Invocation call) {
    Optional<String> folder = located(call).filter(workspace::isDirectory);
    if (folder.isEmpty() || call.argument(1) instanceof JsObject) {
      return ANY;
    }
    flow.budget().spend(workspace.files().size() / 16);
    List<String> files =
        RootPaths.isInstalled(folder.get())
            ? workspace.namedUnder(folder.get(), false).files()
            : workspace.files();
    List<Text> names =
        files.stream()
            .filter(file -> RootPaths.isWithin(file, folder.get()))
            .map(file -> StringUtils.substringBefore(RootPaths.relative(file, folder.get()), '/'))
            .distinct()
            .sorted()
            .map(Text::of)
            .toList();
    return names.isEmpty() ? ANY : call.array(names);
  }

  private Value status(Invocation call) {
    Optional<String> path = located(call);
    return path.isEmpty()
        ? ANY
        : JsObject.open(flow)
            .defineFunction("isFile", _ -> Constant.of(workspace.isFile(path.get())))
            .defineFunction("isDirectory", _ -> Constant.of(workspace.isDirectory(path.get())));
  }

  private Optional<String> located(Invocation call) {
    return call.string(0)
        .flatMap(path -> relative(RootPaths.join(RootPaths.join(workingFolder(call), path), "")));
  }

  /** Runners are started in the folder of the package that the code belongs to. */
  private String workingFolder(Invocation call) {
    return absolute(
        RootPaths.nearest(
                call.folder(), folder -> workspace.isFile(RootPaths.join(folder, "package.json")))
            .orElse(""));
  }

  private static Function<Invocation, Value> ofPath(UnaryOperator<String> function) {
    return call -> Text.orUnknown(call.string(0).map(function));
  }
}
