package dev.cukecheck.analyzer.frontend.go.eval;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.SETTING;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.UNKNOWN;
import static dev.cukecheck.analyzer.suite.PartialText.HOLE;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.frontend.go.eval.Host.Call;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.go.eval.Value.Text;
import dev.cukecheck.analyzer.frontend.go.source.GoLiterals;
import dev.cukecheck.analyzer.frontend.go.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.pattern.regex.StepRegex;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in and standard functions with which patterns, paths and options are made. */
final class Library {
  /** Stands for the root in the absolute paths that a program works out. */
  private static final String ROOT = "/\uFDEF";

  private static final Set<String> PACKAGES =
      Set.of(
          "fmt",
          "strings",
          "strconv",
          "regexp",
          "os",
          "path",
          "path/filepath",
          "runtime",
          "io/fs",
          "flag",
          "log",
          "slices",
          "github.com/spf13/pflag");
  private static final Pattern VERB =
      Pattern.compile("%(?:\\[([1-9]\\d?)])?([-+# \\d.*]*+[a-zA-Z%])");
  private static final int CHARACTERS_PER_STEP = 50;

  private final Interpreter go;
  private String workingFolder;

  Library(Interpreter go, String folder) {
    this.go = go;
    workingFolder = folder;
  }

  /** Whether a package is one of these, whatever the root holds. */
  static boolean knows(String path) {
    return PACKAGES.contains(path);
  }

  static boolean isKnown(Value value) {
    return value instanceof Value.Int || (value instanceof Text text && text.isKnown());
  }

  Optional<String> inRoot(String path) {
    String joined =
        path.startsWith(ROOT)
            ? RootPaths.join("", "." + path.substring(ROOT.length()))
            : RootPaths.join(workingFolder, path);
    return Optional.of(joined)
        .filter(
            _ -> !path.contains(HOLE) && (path.startsWith("/") || !workingFolder.contains(HOLE)));
  }

  /** A text that was made of parts, and that has the origin of the one with the most letters. */
  Text text(String marked, List<Value> parts) {
    go.budget.spend(marked.length() / CHARACTERS_PER_STEP);
    return new Text(
        marked,
        parts.stream()
            .flatMap(part -> part instanceof Text text ? Stream.of(text) : Stream.empty())
            .max(
                Comparator.comparingLong(
                    part -> part.marked().chars().filter(Character::isLetter).count()))
            .map(Text::origin)
            .orElse(null));
  }

  Value append(Value slice, List<Value> more) {
    return slice.map(
        one -> {
          // What is appended to a variable's empty slice is taken to be all that it gets.
          var all =
              new ArrayList<>(
                  one instanceof Items items
                      ? items.values()
                      : one instanceof Struct || one instanceof Value.Method
                          ? List.of()
                          : Statements.elements(one));
          all.addAll(more);
          go.budget.spend(all.size() / CHARACTERS_PER_STEP);
          return new Items(all);
        });
  }

  /** The result; null for a function that is not one of these. */
  @Nullable Value call(Value callee, Call call) {
    if (callee instanceof Value.Method(Value receiver, String name)) {
      return name.equals("String") && receiver instanceof Text ? receiver : null;
    }
    if (!(callee instanceof Value.External(String path, String name))) {
      return null;
    }
    return switch (RootPaths.name(path)) {
      case "" -> builtIn(name, call);
      case "flag", "pflag" -> flag(name, call);
      case "log" -> UNKNOWN;
      default -> standard(RootPaths.name(path).replace("filepath", "path") + "." + name, call);
    };
  }

  private @Nullable Value standard(String function, Call call) {
    Value first = call.argument(0);
    return switch (function) {
      case "regexp.MustCompile", "regexp.Compile", "slices.Clone" -> first;
      case "path.Clean", "path.FromSlash", "path.ToSlash" -> first;
      case "os.Getenv", "os.LookupEnv" -> SETTING;
      case "fmt.Println", "fmt.Printf" -> UNKNOWN;
      case "fmt.Sprintf" -> compute(call, Library::format);
      case "strconv.Itoa" -> compute(call, List::getFirst);
      case "regexp.QuoteMeta" -> compute(call, all -> StepRegex.quote(all.getFirst()));
      case "strings.ToLower" -> compute(call, all -> all.getFirst().toLowerCase(Locale.ROOT));
      case "strings.TrimSpace" -> compute(call, all -> all.getFirst().strip());
      case "strings.ReplaceAll" -> compute(call, Library::replaceAll);
      case "strings.Join" -> first.map(items -> joinAll(items, call.argument(1)));
      case "strings.Split" -> first.map(whole -> split(whole, call.argument(1)));
      case "path.Join", "fs.Sub" -> compute(call, Library::join);
      case "path.Dir" -> compute(call, all -> join(List.of(all.getFirst() + "/..")));
      case "path.Abs", "os.DirFS" -> compute(call, all -> absolute(all.getFirst()));
      case "os.Getwd" -> new Text(absolute("."));
      case "runtime.Caller" -> {
        Value file = new Text(ROOT + "/" + call.scope().file().path());
        yield new Items(
            List.of(UNKNOWN, first.equals(new Value.Int(0)) ? file : UNKNOWN, UNKNOWN, UNKNOWN));
      }
      case "os.Chdir" -> {
        workingFolder = go.deferred ? workingFolder : inRoot(first.marked()).orElse(HOLE);
        yield UNKNOWN;
      }
      default -> null;
    };
  }

  private @Nullable Value builtIn(String name, Call call) {
    Value first = call.argument(0);
    List<SyntaxNode> written = call.node().childrenOf("arguments");
    if (written.isEmpty()) {
      return null;
    }
    return switch (name) {
      // A conversion to a named type is given as one to a string.
      case "string", "int", "any" -> first;
      case "new" ->
          go.types
              .zero(written.getFirst(), call.scope(), false)
              .map(one -> one instanceof Struct struct ? new Value.Pointer(struct) : one);
      case "make" ->
          written.size() == 1
                  || written.getFirst().is("map_type")
                  || call.argument(1).equals(new Value.Int(0))
              ? go.types.zero(written.getFirst(), call.scope(), false)
              : UNKNOWN;
      case "len" ->
          first.map(
              one ->
                  one instanceof Items(List<Value> items, boolean _)
                          && !go.deferred
                          && Statements.elements(one).stream()
                              .noneMatch(Value.Plain.class::isInstance)
                      ? new Value.Int(items.size())
                      : UNKNOWN);
      case "append" ->
          Nodes.spreads(call.node())
              ? call.argument(1).map(more -> append(first, Statements.elements(more)))
              : append(first, call.arguments().subList(1, call.arguments().size()));
      default -> null;
    };
  }

  /** A flag holds its default, or what a command line says. */
  private @Nullable Value flag(String name, Call call) {
    if (name.equals("Args") || name.equals("Arg")) {
      return SETTING;
    }
    if (!name.matches("(?:String(?:Slice|Array)?|Bool)(?:Var)?P?")) {
      return null;
    }
    Value value =
        Value.oneOf(Stream.of(call.argument(Math.max(0, call.arguments().size() - 2)), SETTING));
    if (name.contains("Var")) {
      call.node().childrenOf("arguments").stream()
          .limit(1)
          .forEach(target -> go.assign(target, value, call.scope()));
    }
    return value;
  }

  /** A text from the texts of the arguments, for each choice among their alternatives. */
  private Value compute(Call call, Function<List<String>, String> operation) {
    return call.arguments().isEmpty() || Nodes.spreads(call.node())
        ? UNKNOWN
        : combine(call.arguments(), List.of(), operation);
  }

  private Value combine(
      List<Value> arguments, List<Value> chosen, Function<List<String>, String> operation) {
    go.budget.spend(1);
    if (chosen.size() < arguments.size()) {
      Value next = arguments.get(chosen.size());
      return next.map(
          one ->
              combine(
                  arguments, Stream.concat(chosen.stream(), Stream.of(one)).toList(), operation));
    }
    Text result = text(operation.apply(chosen.stream().map(Value::marked).toList()), chosen);
    return chosen.getFirst() == SETTING ? SETTING : result;
  }

  private static String format(List<String> all) {
    int[] next = {1};
    return Spellings.replace(
        VERB,
        all.getFirst(),
        verb -> {
          if (verb.group().equals("%%")) {
            return "%";
          }
          next[0] = verb.group(1) == null ? next[0] : Integer.parseInt(verb.group(1));
          String value = next[0] < all.size() ? all.get(next[0]++) : HOLE;
          return switch (verb.group(2)) {
            case "s", "v", "d" -> value;
            case "q" -> GoLiterals.quoted(value);
            default -> HOLE;
          };
        });
  }

  private static String replaceAll(List<String> all) {
    return all.size() == 3 && !all.get(1).contains(HOLE)
        ? all.getFirst().replace(all.get(1), all.get(2))
        : HOLE;
  }

  private Value joinAll(Value items, Value separator) {
    Stream<String> parts = Statements.elements(items).stream().map(Value::marked);
    return text(parts.collect(joining(separator.marked())), List.of());
  }

  private static Value split(Value whole, Value separator) {
    return isKnown(whole) && isKnown(separator)
        ? new Items(
            Stream.of(whole.marked().split(Pattern.quote(separator.marked()), -1))
                .<Value>map(Text::new)
                .toList())
        : whole == SETTING || whole == NIL ? whole : UNKNOWN;
  }

  private static String join(List<String> parts) {
    String path = parts.stream().filter(part -> !part.isEmpty()).collect(joining("/"));
    if (path.contains(HOLE)) {
      return HOLE;
    }
    return path.startsWith(ROOT)
        ? ROOT + "/" + RootPaths.join("", "." + path.substring(ROOT.length()))
        : RootPaths.join(".", path);
  }

  private String absolute(String path) {
    return inRoot(path)
        .map(known -> known.startsWith("/") ? known : ROOT + "/" + known)
        .orElse(HOLE);
  }

  /** The files that are embedded from a folder, as its absolute path. */
  static Value embedded(String folder) {
    return new Text(ROOT + "/" + folder);
  }
}
