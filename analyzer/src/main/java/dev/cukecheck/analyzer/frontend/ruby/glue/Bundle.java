package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.pattern.CucumberExpressions;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.pattern.ExpressionSyntax;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A project's gems: those that Bundler's files name, and those installed under the root. */
final class Bundle {
  private static final Pattern GEM = Pattern.compile("(?m)^[ \\t]*gem[ (]+['\"]([\\w-]+)(.*)");
  private static final Pattern BRINGS_CUCUMBER = Pattern.compile("cucumber|aruba|quke");
  private static final Pattern READS_MORE = Pattern.compile("eval|\\bload\\b");
  private static final Pattern SPEC = Pattern.compile("(?m)^ {4}([\\w.-]+) \\(([^)-]+)");

  /** A gem's dependencies are indented below it. */
  private static final Pattern DEPENDENT =
      Pattern.compile("(?m)^ {4}([\\w-]+) .*\\R(?: {6}.*\\R){0,200}? {6}cucumber(?: |$)");

  private static final Pattern INSTALLED = Pattern.compile("(.+?)-(\\d[^-]*\\.[^-]+)(?:-.*)?");
  private static final Pattern CONFIGURED_PATH =
      Pattern.compile("(?m)^BUNDLE_PATH: *['\"]?([^'\"\\r\\n]+)");
  private static final Pattern NAMED_AS_GLUE =
      Pattern.compile("(?i).*(?:step|cucumber|cuke).*\\.rb");

  private final Workspace workspace;
  private final RubyFiles files;
  private final Optional<String> gemfile;

  /** The version of each gem in the nearest {@code Gemfile.lock}. */
  private final Map<String, String> versions = new HashMap<>();

  /** The gems that depend on Cucumber. */
  private final List<String> dependents;

  /** The {@code lib} folder of each installed gem, the later version first. */
  private final List<String> installed;

  Bundle(Workspace workspace, RubyFiles files, String project) {
    this.workspace = workspace;
    this.files = files;
    gemfile = workspace.realPath(RootPaths.join(project, "Gemfile")).filter(workspace::isFile);
    String lock =
        RootPaths.upFrom(project).stream()
            .map(folder -> files.textOf(RootPaths.join(folder, "Gemfile.lock")))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    SPEC.matcher(lock).results().forEach(gem -> versions.putIfAbsent(gem.group(1), gem.group(2)));
    dependents = DEPENDENT.matcher(lock).results().map(gem -> gem.group(1)).toList();
    installed =
        RootPaths.upFrom(project).stream()
            .flatMap(this::homesOf)
            .flatMap(
                home ->
                    Stream.concat(
                        children(home + "/gems").filter(this::isLocked),
                        children(home + "/bundler/gems")))
            .map(gem -> gem + "/lib")
            .distinct()
            .toList();
  }

  /** Before Cucumber 3, a pattern that is a string is matched as it stands. */
  boolean hasPlainStrings() {
    return List.of("0", "1", "2").contains(majorOfCucumber());
  }

  ExpressionSyntax expressions() {
    return switch (majorOfCucumber()) {
      case "3" -> EarlyExpressions.RUBY_3;
      case "4", "5" -> EarlyExpressions.RUBY_4;
      default -> CucumberExpressions.STANDARD;
    };
  }

  GherkinVariant gherkin() {
    return majorOfCucumber().matches("[0-3]") ? Pickles.EARLY_GHERKIN : GherkinVariant.STANDARD;
  }

  private String majorOfCucumber() {
    return StringUtils.substringBefore(versions.getOrDefault("cucumber", ""), '.');
  }

  /** The gems with steps that Bundler requires. */
  List<String> requiredStepGems() {
    return GEM.matcher(gemfile.map(files::textOf).orElse(""))
        .results()
        .filter(line -> !line.group(2).matches(".*require\\W+(?:false|nil).*"))
        .map(line -> line.group(1))
        .filter(gem -> gem.matches(".*[_-]steps"))
        .toList();
  }

  /** The Gemfile, if it leaves it to one of its gems to bring and perhaps start Cucumber. */
  Optional<String> gemfileWithoutCucumber() {
    boolean mayHaveIt =
        versions.isEmpty() || versions.containsKey("cucumber") || !dependents.isEmpty();
    return gemfile.filter(path -> mayHaveIt && namesOnlyOtherGems(path));
  }

  private boolean namesOnlyOtherGems(String gemfile) {
    // The features may have a Gemfile of their own.
    String all = textsBeside(gemfile, "Gemfile{,-*,.*,_*}");
    if (!GEM.matcher(all).find()
        || READS_MORE.matcher(all).find()
        || BRINGS_CUCUMBER.matcher(all).find()) {
      return false;
    }
    if (!all.contains("gemspec")) {
      return true;
    }
    String specs = textsBeside(gemfile, "*.gemspec");
    return !specs.isEmpty() && !BRINGS_CUCUMBER.matcher(specs).find();
  }

  private String textsBeside(String file, String names) {
    Glob glob = Glob.ofRunner(RootPaths.join(Glob.escape(RootPaths.parent(file)), names));
    return workspace.named(glob, false).files().stream()
        .filter(path -> !path.matches("(?s).*(?:\\.(?:lock|bak|orig|old)|~)"))
        .map(files::textOf)
        .collect(Collectors.joining("\n"));
  }

  /** The name of the gem that a required library most likely belongs to. */
  String gemOf(String library) {
    return versions.keySet().stream()
        .filter(gem -> !gem.equals("cucumber") && belongsTo(library, gem))
        .max(Comparator.comparingInt(String::length))
        .orElseGet(
            () ->
                library.startsWith("cucumber/")
                    ? library.replaceFirst("/([^/]*).*", "-$1")
                    : library.replaceFirst("/.*", ""));
  }

  /** Tells it from the library's name, or from its gem's dependence on Cucumber. */
  boolean bringsSteps(String library) {
    return (StepGems.isWithSteps(library)
            || dependents.stream().anyMatch(gem -> belongsTo(library, gem)))
        && !StepGems.isWithoutSteps(library);
  }

  private static boolean belongsTo(String library, String gem) {
    return (library + "-").replaceAll("[/_]", "-").startsWith(gem.replace('_', '-') + "-");
  }

  /**
   * The {@code lib} of the installed gem that has a library, if that has to do with steps.
   * Evaluating every gem would take long, and show nothing.
   */
  Optional<String> folderWithSteps(String library) {
    return installed.stream()
        .filter(lib -> workspace.isFile(RootPaths.join(lib, LoadPath.withSuffix(library))))
        .findFirst()
        .filter(lib -> bringsSteps(library) || hasSteps(lib));
  }

  /** Whether any file below a gem's {@code lib} is named for steps and seems to define some. */
  private boolean hasSteps(String lib) {
    return workspace.namedUnder(lib, false).files().stream()
        .filter(path -> NAMED_AS_GLUE.matcher(RootPaths.relative(path, lib)).matches())
        .anyMatch(path -> !path.contains("/templates/") && Keywords.appearIn(files.textOf(path)));
  }

  /** Bundler installs into {@code PATH/ENGINE/VERSION}. */
  private Stream<String> homesOf(String folder) {
    String config = files.textOf(RootPaths.join(folder, ".bundle/config"));
    return Stream.concat(
            CONFIGURED_PATH.matcher(config).results().map(path -> path.group(1).strip()),
            Stream.of("vendor/bundle", ".bundle"))
        .map(path -> RootPaths.join(folder, path))
        .flatMap(path -> Stream.concat(Stream.of(path), children(path).flatMap(this::children)));
  }

  /** Whether an installed gem, such as {@code aruba-2.3.0}, is of the version that is locked. */
  private boolean isLocked(String folder) {
    Matcher gem = INSTALLED.matcher(RootPaths.name(folder));
    return !gem.matches() || versions.getOrDefault(gem.group(1), gem.group(2)).equals(gem.group(2));
  }

  private Stream<String> children(String folder) {
    return workspace.foldersIn(folder).stream().sorted(Comparator.reverseOrder());
  }
}
