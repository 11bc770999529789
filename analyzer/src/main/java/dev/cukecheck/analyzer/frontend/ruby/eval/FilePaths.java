package dev.cukecheck.analyzer.frontend.ruby.eval;

import static dev.cukecheck.analyzer.frontend.ruby.eval.Value.Special.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.ruby.eval.Value.Pathname;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code File}, {@code Dir} and {@code Pathname}, over the files of the workspace. */
public final class FilePaths {
  /** Where the root seems to lie, so that no result depends on where it does. */
  private static final String ROOT = "/…/…/…/…/…/…/root";

  private final Workspace workspace;
  private final String workingDirectory;

  FilePaths(Workspace workspace, String folder) {
    this.workspace = workspace;
    workingDirectory = absolute(folder);
  }

  /** The path by which evaluated code knows a file of the workspace. */
  public static String absolute(String path) {
    return RootPaths.join(ROOT, path);
  }

  /** The workspace's path for one in evaluated code, unless that lies outside the root. */
  public Optional<String> inRoot(String path) {
    String whole = expand(path);
    return RootPaths.isWithin(whole, ROOT)
        ? Optional.of(RootPaths.relative(whole, ROOT))
        : Optional.empty();
  }

  /** A path as seen from the working directory. */
  public String expand(String path) {
    return expand(path, workingDirectory);
  }

  /** What {@code File.expand_path} gives. A path that starts with a hole may start anywhere. */
  public static String expand(String path, String folder) {
    String whole = startsAtTop(path) ? path : folder + "/" + path;
    if (!Holes.isKnown(whole) && whole.contains("..")) {
      return Holes.ANYTHING + whole.substring(whole.lastIndexOf("..") + 2);
    }
    return whole.startsWith("/") ? RootPaths.join("/", whole.replaceFirst("^/+", "")) : whole;
  }

  private static boolean startsAtTop(String path) {
    return path.startsWith("/") || (!path.isEmpty() && Holes.isHole(path.charAt(0)));
  }

  /** A call on a class or module of this name. */
  @Nullable Value callOn(String receiver, Call call) {
    String first = call.argument(0).spelling();
    return switch (receiver + "." + call.name()) {
      case "File.join" -> Text.of(join(call.arguments()));
      case "File.dirname" -> call.arguments().count(1) ? Text.of(dirname(first)) : null;
      case "File.basename" ->
          Holes.isKnown(first) ? Text.of(basename(first, call.argument(1).spelling())) : null;
      case "File.expand_path", "File.absolute_path", "File.realpath" ->
          Text.of(expand(first, expand(call.argument(1).spelling())));
      case "File.exist?", "File.exists?", "File.file?", "File.directory?", "Dir.exist?" ->
          test(first, call.name());
      case "Dir.[]", "Dir.glob" -> call.arguments().count(1) ? glob(first, Text::of) : null;
      case "Dir.pwd", "Dir.getwd" -> Text.of(workingDirectory);
      case "Pathname.new" -> new Pathname(first);
      case "Pathname.glob" -> glob(first, Pathname::new);
      case "Rails.root", "Bundler.root", "Pathname.pwd" -> new Pathname(workingDirectory);
      default -> null;
    };
  }

  /** A call on a {@code Pathname}. */
  @Nullable Value call(String path, Call call) {
    return switch (call.name()) {
      case "join", "+", "/" -> {
        String added = join(call.arguments());
        yield new Pathname(Text.of(added.startsWith("/") ? added : path + "/" + added).text());
      }
      case "parent" -> new Pathname(expand(path + "/.."));
      case "dirname" -> new Pathname(dirname(path));
      case "expand_path", "realpath", "cleanpath" ->
          new Pathname(expand(path, expand(call.argument(0).spelling())));
      case "to_path" -> Text.of(path);
      case "exist?", "file?", "directory?" -> test(path, call.name());
      case "glob" -> glob(path + "/" + call.argument(0).spelling(), Pathname::new);
      default -> null;
    };
  }

  private static String join(Arguments arguments) {
    return Enumerables.join(arguments.flattened().map(Value::spelling), "/")
        + (arguments.open() ? Holes.ANYTHING : "");
  }

  private static String dirname(String path) {
    if (!Holes.isKnown(RootPaths.name(path))) {
      return Holes.ANYTHING;
    }
    return path.contains("/") ? RootPaths.parent(path.replaceFirst("/+$", "")) : ".";
  }

  private static String basename(String path, String suffix) {
    return RootPaths.name(path)
        .replaceFirst(suffix.equals(".*") ? "\\.[^.]*$" : Pattern.quote(suffix) + "$", "");
  }

  private Value test(String written, String question) {
    String path = inRoot(written).filter(Holes::isKnown).orElse(null);
    return path == null
        ? UNKNOWN
        : Value.of(
            (!question.equals("directory?") && workspace.isFile(path))
                || (!question.equals("file?") && workspace.isDirectory(path)));
  }

  private Value glob(String pattern, Function<String, Value> kind) {
    Optional<String> inRoot = inRoot(pattern).filter(Holes::isKnown);
    // Folders are not listed, so a pattern that may mean them is not answered.
    if (inRoot.isEmpty() || !RootPaths.name(pattern).contains(".")) {
      return RubyArray.unknown();
    }
    return new RubyArray(
        matching(inRoot.get()).stream()
            .map(FilePaths::absolute)
            .map(
                path ->
                    startsAtTop(pattern) || !RootPaths.isWithin(path, workingDirectory)
                        ? path
                        : (pattern.startsWith("./") ? "./" : "")
                            + RootPaths.relative(path, workingDirectory))
            .map(kind)
            .toList());
  }

  /** The workspace's files that a glob matches. In Ruby, a malformed one matches none. */
  public List<String> matching(String glob) {
    try {
      return workspace.named(Glob.ofRunner(glob), false).files();
    } catch (CannotCheckException _) {
      return List.of();
    }
  }
}
