package dev.cukecheck.analyzer.frontend.python.eval;

import static dev.cukecheck.analyzer.frontend.python.eval.Value.Constant.UNKNOWN;

import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Dict;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Int;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Items;
import dev.cukecheck.analyzer.frontend.python.eval.Value.Text;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of Python's library from which patterns, paths and imports are built. */
record StandardLibrary(Interpreter interpreter) {
  private static final Pattern REGEX_SYNTAX = Pattern.compile("[-()\\[\\]{}?*+|^$\\\\.&~# ]");
  private static final int MAX_RANGE = 1_000;

  /** What a function returns; null for one that is not modelled. */
  @Nullable Value call(String name, Call call) {
    Value first = call.first();
    Modules modules = interpreter.modules();
    return switch (name) {
      case "str", "unicode", "os.fspath", "os.path.normpath" -> new Text(Texts.of(first));
      case "os.path.abspath", "os.path.realpath" -> new Text(modules.absolute(Texts.of(first)));
      case "os.getcwd", "pathlib.Path.cwd" -> new Text(modules.absolute("."));
      case "os.path.join", "pathlib.Path", "pathlib.PurePath" ->
          new Text(
              call.positional().members.stream()
                  .map(Texts::of)
                  .reduce(StandardLibrary::joinPaths)
                  .orElse("."));
      case "os.path.dirname" -> parent(first);
      case "textwrap.dedent", "staticmethod" -> first;
      case "re.escape" ->
          new Text(Spellings.replace(REGEX_SYNTAX, Texts.of(first), sign -> "\\" + sign.group()));
      case "list", "tuple", "set", "frozenset" ->
          call.find(0, "") == null
              ? new Items(List.of(), false)
              : new Items(Items.of(first).members, Items.of(first).inexact);
      case "sorted" -> sorted(Items.of(first));
      case "range" ->
          first instanceof Int(int end) && end <= MAX_RANGE && call.arguments().count() == 1
              ? new Items(IntStream.range(0, end).mapToObj(Int::new).toList(), false)
              : UNKNOWN;
      case "dict", "collections.OrderedDict" -> update(new Dict(), call);
      case "getattr" ->
          Texts.isKnown(call.get(1, ""))
              ? interpreter.expressions.attribute(first, Texts.of(call.get(1, "")))
              : null;
      case "functools.partial" -> partial(call);
      case "sys.path.insert" -> {
        if (call.get(1, "") instanceof Text path) {
          modules.searchFirst(Texts.of(path));
        }
        yield UNKNOWN;
      }
      case "sys.path.append", "site.addsitedir" -> {
        call.arguments()
            .filter(Text.class::isInstance)
            .forEach(path -> modules.search(Texts.of(path)));
        yield UNKNOWN;
      }
      case "importlib.import_module", "__import__" -> modules.importComputed(call);
      case "exec", "execfile", "runpy.run_path", "imp.load_source" -> {
        interpreter.host.computedImport(call);
        yield UNKNOWN;
      }
      default -> null;
    };
  }

  /** What a method of a builtin type returns; null for a value of any other. */
  @Nullable Value method(Value receiver, String name, Call call) {
    return switch (receiver) {
      case Text text -> Texts.method(text.marked(), name, call);
      case Items items -> listMethod(items, name, call);
      case Dict dict -> dictMethod(dict, name, call);
      default -> null;
    };
  }

  static String joinPaths(String folder, String path) {
    return path.startsWith("/") ? path : folder + "/" + path;
  }

  static Value parent(Value path) {
    return Texts.isKnown(path) ? new Text(RootPaths.parent(Texts.of(path))) : UNKNOWN;
  }

  private Value listMethod(Items items, String name, Call call) {
    switch (name) {
      case "append", "add" -> items.members.add(call.first());
      case "extend", "update", "insert" -> {
        Items more =
            name.equals("insert")
                ? new Items(List.of(call.get(1, "")), true)
                : Items.of(call.first());
        interpreter.budget.spend(more.members.size());
        items.members.addAll(more.members());
        items.inexact |= more.inexact;
      }
      default -> items.inexact = true;
    }
    items.inexact |= !interpreter.condition().isEmpty();
    return UNKNOWN;
  }

  private Value dictMethod(Dict dict, String name, Call call) {
    return switch (name) {
      case "keys" -> Items.of(dict);
      case "values" -> new Items(List.copyOf(dict.entries.values()), dict.inexact);
      case "items" ->
          new Items(
              dict.entries.entrySet().stream()
                  .map(entry -> new Items(List.of(entry.getKey(), entry.getValue()), false))
                  .toList(),
              dict.inexact);
      case "get" -> Objects.requireNonNullElse(dict.get(call.first()), call.get(1, "default"));
      case "update" -> update(dict, call);
      case "copy" -> {
        var copy = new Dict();
        copy.putAll(dict);
        yield copy;
      }
      default -> {
        dict.putAll(UNKNOWN);
        yield UNKNOWN;
      }
    };
  }

  private static Value update(Dict dict, Call call) {
    call.positional().members.forEach(dict::putAll);
    dict.putAll(call.keywords());
    return dict;
  }

  private static Value sorted(Items items) {
    return new Items(
        items.members.stream().sorted(Comparator.comparing(Texts::of)).toList(), items.inexact);
  }

  private Value.Modelled partial(Call bound) {
    return call -> {
      var keywords = new Dict();
      keywords.putAll(bound.keywords());
      keywords.putAll(call.keywords());
      List<Value> all =
          Stream.concat(
                  bound.positional().members.stream().skip(1), call.positional().members.stream())
              .toList();
      boolean inexact = bound.positional().inexact || call.positional().inexact;
      return interpreter.call(
          bound.first(), new Call(call.node(), call.frame(), new Items(all, inexact), keywords));
    };
  }
}
