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
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Node's {@code path}, {@code url} and the reading part of {@code fs}, confined to the root. */
public final class NodeModules {
  /** The absolute path that the analyzed root has during evaluation. */
  public static final String ROOT = "/ROOT";

  private static final String FILE_SCHEME = "file://";

  private final Workspace workspace;
  private final Flow flow;

  public NodeModules(Workspace workspace, Flow flow) {
    this.workspace = workspace;
    this.flow = flow;
  }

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
    var meta = new JsObject(flow);
    meta.define("url", Text.of(FILE_SCHEME + absolute(path)));
    meta.define("filename", Text.of(absolute(path)));
    meta.define("dirname", Text.of(absolute(RootPaths.parent(path))));
    return meta.openTo(ANY);
  }

  /** The exports of a built-in module, if it is one of those that are modelled. */
  public Optional<Value> find(String specifier) {
    return switch (specifier.replaceFirst("^node:", "")) {
      case "path", "path/posix" -> Optional.of(path());
      case "fs", "fs-extra", "fs/promises" -> Optional.of(fs());
      case "url" ->
          Optional.of(
              Globals.namespace(
                  flow,
                  Map.of(
                      "URL", NodeModules::url,
                      "pathToFileURL", call -> call.argument(0),
                      "fileURLToPath",
                          call -> text(call.string(0).map(NodeModules::withoutScheme)))));
      case "process" -> Optional.of(process());
      default -> Optional.empty();
    };
  }

  public JsObject process() {
    JsObject process = Globals.namespace(flow, Map.of("cwd", call -> Text.of(workingFolder(call))));
    process.define("env", ANY.member("process").member("env"));
    return process;
  }

  /** A file URL, as the path that it names. */
  static Value url(Invocation call) {
    return text(
        call.string(1)
            .filter(base -> base.startsWith(FILE_SCHEME))
            .flatMap(
                base ->
                    call.string(0)
                        .map(path -> RootPaths.join(RootPaths.parent(withoutScheme(base)), path))));
  }

  private static String withoutScheme(String url) {
    return url.startsWith(FILE_SCHEME) ? url.substring(FILE_SCHEME.length()) : url;
  }

  private JsObject path() {
    JsObject path =
        Globals.namespace(
            flow,
            Map.of(
                "join", NodeModules::join,
                "normalize", NodeModules::join,
                "resolve", this::resolve,
                "dirname", call -> text(call.string(0).map(RootPaths::parent)),
                "extname", call -> text(call.string(0).map(Scripts::extension)),
                "basename", NodeModules::basename));
    path.define("sep", Text.of("/"));
    path.define("posix", path);
    return path;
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
    return text(
        suffix.flatMap(
            end ->
                call.string(0)
                    .map(RootPaths::name)
                    .map(
                        name ->
                            name.endsWith(end)
                                ? name.substring(0, name.length() - end.length())
                                : name)));
  }

  private JsObject fs() {
    return Globals.namespace(
        flow,
        Map.of(
            "readFileSync",
            this::read,
            "readFile",
            call ->
                call.arguments().stream().anyMatch(Value::isFunction) ? call.giveUp() : read(call),
            "readdirSync",
            this::list,
            "statSync",
            this::status,
            "lstatSync",
            this::status,
            // A file that is absent now may be generated before the run.
            "existsSync",
            call ->
                located(call)
                        .filter(path -> workspace.isFile(path) || workspace.isDirectory(path))
                        .isPresent()
                    ? TRUE
                    : ANY));
  }

  private Value read(Invocation call) {
    return text(located(call).filter(workspace::isFile).flatMap(workspace::textIfReadable));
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
    return located(call)
        .<Value>map(
            path ->
                Globals.namespace(
                    flow,
                    Map.of(
                        "isFile", _ -> Constant.of(workspace.isFile(path)),
                        "isDirectory", _ -> Constant.of(workspace.isDirectory(path)))))
        .orElse(ANY);
  }

  private Optional<String> located(Invocation call) {
    return call.string(0)
        .flatMap(path -> relative(RootPaths.join(RootPaths.join(workingFolder(call), path), "")));
  }

  /** Runners are started in the folder of the package that the code belongs to. */
  private String workingFolder(Invocation call) {
    return absolute(
        RootPaths.upFrom(RootPaths.parent(call.site().file().path())).stream()
            .filter(folder -> workspace.isFile(RootPaths.join(folder, "package.json")))
            .findFirst()
            .orElse(""));
  }

  private static Value text(Optional<String> known) {
    return known.<Value>map(Text::of).orElse(ANY);
  }
}
