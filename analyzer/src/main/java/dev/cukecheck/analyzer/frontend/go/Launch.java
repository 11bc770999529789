package dev.cukecheck.analyzer.frontend.go;

import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.NIL;
import static dev.cukecheck.analyzer.frontend.go.eval.Value.Plain.SETTING;

import dev.cukecheck.analyzer.frontend.go.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.go.eval.Struct;
import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One start of godog, with what its options say.
 *
 * @param folder that of the test or command
 * @param paths the features' paths from the root; empty where one is computed
 * @param defaultPath where godog looks if it may be given no path
 * @param takesPaths whether a command line or the environment can name others
 * @param tags the filters that it may have; empty where one is computed
 */
record Launch(
    Span origin,
    String folder,
    Registry registry,
    List<Optional<String>> paths,
    Optional<String> defaultPath,
    boolean takesPaths,
    boolean hasInlineFeatures,
    List<Optional<String>> tags,
    boolean strict,
    Optional<String> dialect) {

  /** Reads a {@code godog.Options} as it is now. Without any, godog reads the command line. */
  static Launch of(Span origin, String folder, Registry registry, Value options, Interpreter go) {
    var written = new ArrayList<Value>();
    boolean mayBeEmpty = false;
    for (Value list : field(options, "Paths")) {
      List<Value> items =
          list instanceof Value.Items all ? all.values() : list == NIL ? List.of() : List.of(list);
      items.forEach(item -> written.addAll(item.alternatives()));
      mayBeEmpty |= items.isEmpty();
    }
    boolean takesPaths = written.removeIf(path -> path == SETTING) || options == NIL;
    List<Value> disks = field(options, "FS");
    String base =
        disks.stream().allMatch(disk -> disk == NIL)
            ? ""
            : Value.oneOf(disks.stream().filter(disk -> disk != NIL)).marked() + "/";
    List<Optional<String>> paths =
        written.stream()
            .map(Value::marked)
            .filter(path -> !path.isEmpty())
            .map(path -> go.inRoot(base + path.replaceFirst(":\\d+$", "")))
            .distinct()
            .toList();
    boolean inline =
        field(options, "FeatureContents").stream().anyMatch(Value.Items.class::isInstance);
    boolean usesDefault = !inline && (mayBeEmpty || paths.isEmpty());
    return new Launch(
        origin,
        folder,
        registry,
        paths,
        go.inRoot(base + "features").filter(_ -> usesDefault),
        takesPaths,
        inline,
        field(options, "Tags").stream()
            .filter(tag -> tag != SETTING)
            .map(tag -> tag == NIL ? Optional.of("") : known(tag))
            .toList(),
        field(options, "Strict").stream()
            .filter(value -> value != SETTING)
            .toList()
            .equals(List.of(Value.Plain.TRUE)),
        field(options, "Dialect").stream()
            .flatMap(value -> known(value).stream())
            .filter(name -> !name.isEmpty())
            .findFirst());
  }

  private static List<Value> field(Value options, String name) {
    return options.map(one -> fieldOfOne(one, name)).alternatives();
  }

  private static Value fieldOfOne(Value options, String name) {
    Struct struct = options.struct();
    return struct != null ? struct.get(name) : options == NIL ? NIL : Value.Plain.UNKNOWN;
  }

  private static Optional<String> known(Value value) {
    return value instanceof Value.Text text && text.isKnown()
        ? Optional.of(text.marked())
        : Optional.empty();
  }

  boolean knowsItsTags() {
    return !tags.isEmpty() && tags.stream().allMatch(Optional::isPresent);
  }

  ScenarioFilter filter() {
    return knowsItsTags()
        ? ScenarioFilter.anyOf(tags.stream().flatMap(Optional::stream).map(Godog::filter).toList())
        : ScenarioFilter.ALL;
  }
}
