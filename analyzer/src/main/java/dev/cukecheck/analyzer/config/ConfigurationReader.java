package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Spelling;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Gives each key its meaning. The published JSON Schema says the same, as a test checks. */
final class ConfigurationReader {
  static final List<String> KEYS =
      List.of(
          "$schema",
          "version",
          "definitions",
          "features",
          "exclude",
          "excludeDefaults",
          "includeHidden",
          "registrations",
          "assertionModules",
          "parameterTypes",
          "ruby",
          "rubyLoadPaths",
          "classpath",
          "tags",
          "allOverlaps",
          "nearDuplicateHandlerSimilarity",
          "maxCandidateComparisons",
          "maxStructuralClassComparisons",
          "rules",
          "threshold",
          "requireFeatures",
          "requireDefinitions",
          "failOnIncomplete",
          "failOnUnparseable",
          "showUnconfirmed",
          "suppressions",
          "acknowledgedGaps",
          "reporters",
          "output",
          "noMetrics");

  /** CukeDedup's rules, with the severities that it gives them. */
  private static final Map<String, Severity> CUKE_DEDUP_RULES =
      Map.of(
          "duplicate-matcher", Severity.ERROR,
          "normalized-matcher", Severity.ERROR,
          "duplicate-handler", Severity.ERROR,
          "ambiguous-step", Severity.ERROR,
          "parameterization-candidate", Severity.WARNING,
          "near-duplicate-step", Severity.WARNING,
          "overlapping-matcher", Severity.WARNING,
          "unused-definition", Severity.WARNING);

  static final Path DEFAULT_OUTPUT = Path.of("reports", "cukecheck");

  private final Path root;
  private final Optional<ConfigurationFile> file;
  private final Map<String, Severity> rules;
  private final List<Map<String, Field>> layers;

  ConfigurationReader(
      Path root, Optional<ConfigurationFile> file, Flags flags, Map<String, Severity> rules) {
    this.root = root;
    this.file = file;
    this.rules = rules;
    layers = List.of(file.map(ConfigurationFile::settings).orElse(Map.of()), flags.fields());
  }

  Configuration read() {
    Map<String, Optional<Severity>> chosen = chosenSeverities();
    var advisory = new TreeSet<String>();
    if (fromCukeDedup()) {
      advisory.addAll(rules.keySet());
      advisory.removeAll(CUKE_DEDUP_RULES.keySet());
      advisory.removeAll(chosen.keySet());
    }
    List<Reporter> reporters = get("reporters", Reporter::readAll, List.of(Reporter.TERMINAL));
    Settings settings = settings(chosen, advisory);
    return new Configuration(
        root,
        file.map(ConfigurationFile::name),
        settings,
        settings.severities(),
        policy(advisory),
        reporters,
        output(reporters),
        flag("noMetrics"));
  }

  private Settings settings(Map<String, Optional<Severity>> chosen, Set<String> advisory) {
    var severities = new TreeMap<>(rules);
    var off = new HashSet<String>();
    var set = new HashSet<>(chosen.keySet());
    if (fromCukeDedup()) {
      severities.putAll(CUKE_DEDUP_RULES);
      set.addAll(CUKE_DEDUP_RULES.keySet());
    }
    boolean gatesOnDuplication = fromCukeDedup() || threshold().isPresent();
    if (gatesOnDuplication) {
      severities.put("duplicate-handler", Severity.ERROR);
    }
    advisory.forEach(rule -> severities.put(rule, Severity.WARNING));
    chosen.forEach(
        (rule, severity) ->
            severity.ifPresentOrElse(level -> severities.put(rule, level), () -> off.add(rule)));
    severities.keySet().removeAll(off);

    return new Settings(
        globs("definitions"),
        globs("features"),
        globs("exclude"),
        get("excludeDefaults", Field::flag, true),
        flag("includeHidden"),
        texts("registrations"),
        texts("assertionModules"),
        new TreeMap<>(get("parameterTypes", field -> field.map(Field::filledText), Map.of())),
        texts("rubyLoadPaths"),
        list("classpath", this::classPathEntry),
        list("buildTasks", flag -> BuildTask.readAll(flag, root)).stream()
            .flatMap(List::stream)
            .toList(),
        get("systemProperties", field -> field.map(Field::text), Map.of()),
        find("tags", ConfigurationReader::tagExpression),
        get(
            "nearDuplicateHandlerSimilarity",
            field -> field.number("0.5", "1").doubleValue(),
            Settings.NEAR_DUPLICATE_HANDLER_SIMILARITY),
        flag("allOverlaps"),
        gatesOnDuplication,
        limit("maxCandidateComparisons", Settings.MAX_CANDIDATE_COMPARISONS),
        limit("maxStructuralClassComparisons", Settings.MAX_STRUCTURAL_CLASS_COMPARISONS),
        severities,
        set,
        off);
  }

  private Policy policy(Set<String> advisory) {
    return new Policy(
        threshold().orElse(BigDecimal.ZERO),
        find("requireFeatures", Field::flag),
        find("requireDefinitions", Field::flag),
        flag("failOnIncomplete"),
        flag("failOnUnparseable"),
        flag("showUnconfirmed"),
        list("suppressions", entry -> Suppression.read(entry, rules.keySet())),
        list("acknowledgedGaps", AcknowledgedGap::read),
        fromCukeDedup(),
        advisory);
  }

  private boolean fromCukeDedup() {
    return file.map(ConfigurationFile::inherited).orElse(false);
  }

  private Optional<BigDecimal> threshold() {
    return find("threshold", field -> field.number("0", "100"));
  }

  private <T> T get(String key, Function<Field, T> reader, T fallback) {
    return find(key, reader).orElse(fallback);
  }

  /** The last layer wins, but a mistake in an earlier one is still reported. */
  private <T> Optional<T> find(String key, Function<Field, T> reader) {
    return fields(key).stream().map(reader).reduce((_, later) -> later);
  }

  /** What the file and the flags say, in that order. */
  private List<Field> fields(String key) {
    return layers.stream().map(layer -> layer.get(key)).filter(Objects::nonNull).toList();
  }

  private boolean flag(String key) {
    return get(key, Field::flag, false);
  }

  private <T> List<T> list(String key, Function<Field, T> reader) {
    return get(key, field -> field.list(reader), List.of());
  }

  private List<String> texts(String key) {
    return list(key, Field::filledText);
  }

  // From the root, so that they also select in the copy of an earlier revision.
  private List<String> globs(String key) {
    String prefix = root.toAbsolutePath().normalize() + "/";
    return texts(key).stream()
        .map(glob -> glob.startsWith(prefix) ? glob.substring(prefix.length()) : glob)
        .toList();
  }

  private String classPathEntry(Field field) {
    String written = field.filledText();
    // Not every system allows the star of `lib/*` in a path.
    String folder = written.replaceFirst("(?<![^/\\\\])\\*$", "");
    return field.resolve(root.toAbsolutePath(), folder).normalize()
        + (folder.equals(written) ? "" : "/*");
  }

  private int limit(String key, int ceiling) {
    return get(key, field -> field.count(ceiling), ceiling);
  }

  /** What the user set, by rule; empty for "off". */
  private Map<String, Optional<Severity>> chosenSeverities() {
    var chosen = new LinkedHashMap<String, Optional<Severity>>();
    for (Field field : fields("rules")) {
      field.members().forEach((rule, level) -> chosen.put(rule, severity(rule, level)));
    }
    return chosen;
  }

  private Optional<Severity> severity(String rule, Field level) {
    if (!rules.containsKey(rule)) {
      throw level.invalid(Spelling.unknown("rule", rule, rules.keySet()));
    }
    return switch (level.text().toLowerCase(Locale.ROOT)) {
      case "off" -> Optional.empty();
      case "warning", "warn" -> Optional.of(Severity.WARNING);
      case "error" -> Optional.of(Severity.ERROR);
      default ->
          throw level.invalid(
              Spelling.unknown("severity", level.text(), List.of("off", "warning", "error")));
    };
  }

  private static String tagExpression(Field field) {
    try {
      TagExpressionParser.parse(field.text());
      return field.text();
    } catch (TagExpressionException e) {
      throw field.invalid(String.valueOf(e.getMessage()));
    }
  }

  private Path output(List<Reporter> reporters) {
    Optional<Path> chosen = find("output", this::output);
    if (chosen.isEmpty()
        && reporters.stream().anyMatch(Reporter::writesFile)
        && leavesRoot(root, DEFAULT_OUTPUT)) {
      throw new CannotCheckException(
          DEFAULT_OUTPUT
              + " leads out of the analyzed root; to write reports there, name it with --output");
    }
    return chosen.orElse(DEFAULT_OUTPUT);
  }

  // A pull request can change the file, or add a link, so only the flag may leave the root.
  private Path output(Field field) {
    Path folder = field.resolve(Path.of(""), field.filledText());
    if (!field.file().isEmpty() && leavesRoot(root, folder)) {
      throw field.invalid("must stay inside the analyzed root; only --output may leave it");
    }
    return folder;
  }

  static boolean leavesRoot(Path root, Path folder) {
    try {
      Path top = root.toRealPath();
      Path existing = top.resolve(folder);
      // Even asking whether it exists would connect to the server that a path of Windows may name.
      if (!existing.normalize().startsWith(top)) {
        return true;
      }
      while (!Files.exists(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      return !existing.toRealPath().startsWith(top);
    } catch (IOException e) {
      throw CannotCheckException.reading(root, e);
    }
  }
}
