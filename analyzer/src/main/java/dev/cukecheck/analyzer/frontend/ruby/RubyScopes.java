package dev.cukecheck.analyzer.frontend.ruby;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.ruby.glue.Keywords;
import dev.cukecheck.analyzer.frontend.ruby.glue.RubyProgram;
import dev.cukecheck.analyzer.frontend.ruby.project.Run;
import dev.cukecheck.analyzer.frontend.ruby.project.Runs;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.pattern.regex.RegexDialect;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a scope of each way in which Cucumber is started, cut to the files that are selected. */
final class RubyScopes {
  private static final String RUNNER = "Cucumber-Ruby";
  private static final Runner STRICT =
      new Runner(RUNNER, RegexDialect.RUBY, Runner.Trait.TOLERATES_UNDEFINED_TYPES);
  private static final Runner GUESSING =
      new Runner(
          RUNNER,
          RegexDialect.RUBY,
          Runner.Trait.TOLERATES_UNDEFINED_TYPES,
          Runner.Trait.GUESSES_BEST_MATCH);
  private static final Runner RANKING =
      new Runner(
          RUNNER,
          RegexDialect.RUBY,
          Runner.Trait.TOLERATES_UNDEFINED_TYPES,
          Runner.Trait.GUESSES_BEST_MATCH,
          Runner.Trait.RANKS_DEFINITIONS);
  private static final Pattern FIXTURE =
      Pattern.compile("(?:.*/)?(?:lib|vendor|templates?|fixtures?)/.*");

  private final Workspace workspace;
  private final Settings settings;
  private final Set<String> selected;
  private final RubyFiles files;
  private final RubyProgram program;
  private final Map<Loading, RubyProgram.Loaded> loads = new HashMap<>();
  private final Set<String> errors = new TreeSet<>();

  /** What decides the outcome of loading. */
  private record Loading(String folder, List<String> entries) {}

  RubyScopes(Workspace workspace, Settings settings, List<String> selected) {
    this.workspace = workspace;
    this.settings = settings;
    this.selected = new TreeSet<>(selected);
    files = new RubyFiles(workspace);
    program = new RubyProgram(workspace, settings, files);
  }

  Extraction extract() {
    var found = new Runs(workspace, this::hasSteps);
    Set<String> claimed =
        found.all().stream().flatMap(run -> run.features().stream()).collect(Collectors.toSet());
    List<Run> runs = found.all().stream().filter(run -> isWanted(run, claimed)).toList();
    runs.forEach(this::load);
    var scopes = new ArrayList<Scope>();
    for (Run run : withStrays(runs)) {
      List<Gap> gaps =
          found.gaps().stream()
              .filter(gap -> RootPaths.isWithin(gap.span().path(), run.folder()))
              .toList();
      RubyProgram.Loaded loaded = load(run);
      Glue glue =
          gaps.isEmpty() ? loaded.glue() : Glue.concat(List.of(loaded.glue(), Glue.ofGaps(gaps)));
      Runner runner = loaded.ranked() ? RANKING : run.guesses() ? GUESSING : STRICT;
      scopes.add(new Scope(run.name(), runner, glue, run.features(), "en"));
      if (run.features().isEmpty() || !settings.features().isEmpty()) {
        List<String> features = unclaimedFeatures(run, claimed);
        scopes.add(
            new Scope(run.name(), runner, glue, features, "en")
                .guessing("no configuration names its features"));
      }
    }
    return new Extraction(scopes, List.copyOf(program.loaded()), List.of(), List.copyOf(errors));
  }

  /** Extensions of RSpec have a {@code Given} too. */
  private boolean hasSteps(String path) {
    return !path.endsWith("_spec.rb") && files.mayHave(path, Keywords::appearIn);
  }

  /** Steps with no feature anywhere near are templates or fixtures, unless the user names them. */
  private boolean isWanted(Run run, Set<String> claimed) {
    if (run.code().stream().noneMatch(selected::contains)) {
      return false;
    }
    return !run.features().isEmpty()
        || !settings.definitions().isEmpty()
        || (run.code().stream().noneMatch(FIXTURE.asMatchPredicate())
            && (claimed.isEmpty() || !unclaimedFeatures(run, claimed).isEmpty()));
  }

  /** Files that the user selects and no run loads join the runs around them, or make their own. */
  private List<Run> withStrays(List<Run> runs) {
    List<String> strays =
        selected.stream()
            .filter(path -> !settings.definitions().isEmpty() && !program.loaded().contains(path))
            .filter(path -> runs.isEmpty() || files.mayHave(path, RubyProgram::concernsSteps))
            .toList();
    if (runs.isEmpty()) {
      return strays.stream().anyMatch(path -> files.mayHave(path, RubyProgram::concernsSteps))
          ? List.of(new Run("selected Ruby files", "", strays, List.of(), false))
          : runs;
    }
    Predicate<String> isOutsideAll =
        path -> runs.stream().noneMatch(run -> RootPaths.isWithin(path, run.folder()));
    return runs.stream()
        .map(
            run ->
                run.withCode(
                    strays.stream()
                        .filter(isOutsideAll.or(path -> RootPaths.isWithin(path, run.folder())))
                        .toList()))
        .toList();
  }

  /** Turnip runs the features under {@code spec} with steps of its own. */
  private List<String> unclaimedFeatures(Run run, Set<String> claimed) {
    boolean hasTurnip = files.textOf(RootPaths.join(run.folder(), "Gemfile")).contains("turnip");
    String specs = RootPaths.join(run.folder(), "spec");
    return workspace.featureCandidates().stream()
        .filter(path -> !claimed.contains(path) && !(hasTurnip && RootPaths.isWithin(path, specs)))
        .filter(path -> claimed.isEmpty() || RootPaths.isWithin(path, run.folder()))
        .toList();
  }

  private RubyProgram.Loaded load(Run run) {
    return loads.computeIfAbsent(
        new Loading(run.folder(), run.codeInOrder()),
        code -> {
          errors.addAll(files.parseAll(code.entries));
          Set<String> entries = Set.copyOf(code.entries);
          return program.load(
              code.folder,
              code.entries,
              path -> selected.contains(path) || !entries.contains(path));
        });
  }
}
