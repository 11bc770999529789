package dev.cukecheck.analyzer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.config.Reporter;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.fix.FixOptions;
import dev.cukecheck.analyzer.fix.Fixer;
import dev.cukecheck.analyzer.gate.ChangedDefinitions;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Gate;
import dev.cukecheck.analyzer.gate.GateRules;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.query.StepFilter;
import dev.cukecheck.analyzer.query.StepIndex;
import dev.cukecheck.analyzer.report.Explanations;
import dev.cukecheck.analyzer.report.Inventory;
import dev.cukecheck.analyzer.report.ReportConsole;
import dev.cukecheck.analyzer.report.Reports;
import dev.cukecheck.analyzer.report.Traces;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.analyzer.runs.Crosscheck;
import dev.cukecheck.analyzer.runs.CrosscheckReport;
import dev.cukecheck.analyzer.runs.dryrun.DryRun;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.OverlayTree;
import dev.cukecheck.analyzer.source.ParseCache;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The way into the analyzer: one root, whose files can be edited in memory, the configuration
 * included, and asked about again and again. Work that an edit leaves valid is not done again.
 *
 * <p>Any thread may call any method. A question waits for its answer, and throws {@link
 * CancellationException} if an edit or {@link #cancel} overtakes it. Bad input throws {@link
 * CannotCheckException}. Paths start at the root, and have forward slashes.
 */
public final class AnalysisSession implements AutoCloseable {
  private final Function<FileTree, Configuration> configure;
  private final WorkerPool workers = new WorkerPool();
  private Pipeline.Caches caches = new Pipeline.Caches();
  private OverlayTree files;
  private @Nullable Path stream;
  private @Nullable Version version;

  /** The files between two edits: their configuration, and the work done on them. */
  private record Version(Configuration configuration, Pipeline pipeline) {}

  private AnalysisSession(OverlayTree files, @Nullable Path configurationFile, Flags flags) {
    this.files = files;
    configure =
        tree ->
            Configuration.load(
                new ConfigurationFiles(tree),
                configurationFile,
                flags,
                GateRules.defaultSeverities());
  }

  /** Opens a folder under its own configuration file, if it has one. */
  public static AnalysisSession open(Path root) {
    return open(root, null, new Flags());
  }

  /**
   * Opens a folder with settings that beat those of the file.
   *
   * @param configurationFile from the root; null to look for one
   */
  public static AnalysisSession open(Path root, @Nullable Path configurationFile, Flags flags) {
    return new AnalysisSession(OverlayTree.over(FileTree.onDisk(root)), configurationFile, flags);
  }

  /** Opens a root that holds nothing but what {@link #edit} puts there. */
  public static AnalysisSession inMemory(Flags flags) {
    return new AnalysisSession(OverlayTree.empty(Path.of(".")), null, flags);
  }

  /**
   * Deletes the earlier reports that a session opened like this would have replaced, so that none
   * passes for the result of a run that failed. Where a mistake hides which reporters were chosen,
   * it deletes the reports of all.
   *
   * @param output the folder that the flags name, if any
   */
  public static void discardReports(
      Path root, @Nullable Path configurationFile, Flags flags, @Nullable Path output) {
    try (AnalysisSession session = open(root, configurationFile, flags)) {
      Configuration configuration = session.configuration();
      Reports.discard(root.resolve(configuration.output()), configuration.reporters());
    } catch (CannotCheckException _) {
      Optional.ofNullable(output)
          .or(
              () ->
                  Files.isDirectory(root)
                      ? Configuration.reportFolder(
                          new ConfigurationFiles(FileTree.onDisk(root)), configurationFile)
                      : Optional.empty())
          .ifPresent(folder -> Reports.discard(root.resolve(folder), List.of(Reporter.values())));
    }
  }

  public static List<RuleInfo> rules() {
    return GateRules.withAllOthers();
  }

  /** A rule's page of the manual, in Markdown. */
  public static String explain(String rule) {
    return Explanations.rule(rule);
  }

  /** Sets up libraries ahead of their first use, for a program that has a core to spare. */
  public static void warmUp() {
    WarmUp.run();
  }

  /** Gives a file this text, as an editor shows it. Nothing is written to disk. */
  public void edit(String path, String text) {
    // A byte order mark overrules a comment that declares how the file on disk is encoded.
    edit(path, ((text.stripLeading().startsWith("#") ? "\uFEFF" : "") + text).getBytes(UTF_8));
  }

  /** Gives a file these bytes, as they would be saved. Nothing is written to disk. */
  public void edit(String path, byte[] content) {
    change(tree -> tree.with(path, Optional.of(content.clone())));
  }

  /** Takes a file out of the analysis, and leaves it on disk. */
  public void delete(String path) {
    change(tree -> tree.with(path, Optional.empty()));
  }

  /** Undoes the edits to a file. */
  public void revert(String path) {
    change(tree -> tree.reverted(path));
  }

  /** Looks at the disk again; until then, each file stays as it was first read. Edits are kept. */
  public synchronized void reload() {
    caches = new Pipeline.Caches(caches);
    change(OverlayTree::reloaded);
  }

  /**
   * Takes the definitions from the Messages of a real run.
   *
   * @param messages from the root, or else from the working folder
   */
  public synchronized void useDefinitionsOf(Path messages) {
    Path underRoot = files.root().resolve(messages);
    stream = Files.exists(underRoot) ? underRoot : messages;
    change(UnaryOperator.identity());
  }

  /** The suite, its matches and what the rules find, before any suppression or baseline. */
  public Scan analyze() {
    return ask((current, _) -> current.scan());
  }

  /** The findings after suppressions, and whether they pass. */
  public Verdict judge() {
    return judge(Comparison.NONE);
  }

  /** The same, against a baseline or a revision. It writes a baseline only if asked to. */
  public Verdict judge(Comparison comparison) {
    return ask(
        (current, configuration) -> {
          if (current.readsStream() && comparison.needsHistory()) {
            throw new CannotCheckException(
                "--messages describes one revision, so it cannot be compared with another;"
                    + " use --baseline");
          }
          return Gate.judge(
              current.workspace(),
              current::scanWithoutRules,
              current::scan,
              configuration,
              comparison);
        });
  }

  /**
   * As {@link #judge()}, but sooner: without the rules that compare definitions with each other,
   * and so without {@code unused-suppression}, which needs the findings of all rules.
   */
  public Verdict judgeSteps() {
    return ask(
        (current, configuration) ->
            Gate.judge(
                current.scanOfSteps(),
                configuration.without("unused-suppression"),
                Comparison.NONE));
  }

  /** Refuses, ahead of the work, an output folder in which a report would replace another file. */
  public void requireRoomForReports() {
    Reports.requireRoom(configuration());
  }

  /** Gives the configured reports, on the console or as files. */
  public void render(Verdict verdict, ReportConsole console) {
    workers.execute(() -> Reports.write(verdict, configuration(), console));
  }

  /** Every definition, with its uses. */
  public Inventory inventory() {
    return inventory(StepFilter.ALL);
  }

  /** The definitions that pass a filter, with their uses. */
  public Inventory inventory(StepFilter filter) {
    String ref = filter.changedSince();
    return ask(
        (current, configuration) ->
            new Inventory(
                current.workspace(),
                current.matches(),
                filter,
                ref == null
                    ? _ -> true
                    : ChangedDefinitions.since(ref, current.scanOfSteps(), configuration)));
  }

  /** Answers questions about the steps as they are now, and stays usable after later edits. */
  public StepIndex steps() {
    return ask((current, _) -> new StepIndex(current.workspace(), current.matches()));
  }

  /** The dry run of the scenarios that a tag expression selects; of all, if that is empty. */
  public DryRun dryRun(String tags) {
    return ask(
        (current, configuration) ->
            DryRun.of(current.workspace(), current.suite(), configuration.settings(), tags));
  }

  /** Where the analysis and the Messages of a real run disagree. */
  public CrosscheckReport crosscheck(Path messages) {
    return ask((current, _) -> Crosscheck.of(current.workspace(), current.matches(), messages));
  }

  /** The proved fixes of the chosen findings. Neither the disk nor this session is changed. */
  public Changes fix(FixOptions options) {
    return ask((current, configuration) -> fixer(current, configuration).fix(options));
  }

  /** The same for one finding, be its fix safe or not. Without a fix, no file changes. */
  public Changes quickFix(Finding finding) {
    return ask((current, configuration) -> fixer(current, configuration).fix(finding));
  }

  /**
   * The proved edits that reword the definition at a line, and all its uses.
   *
   * @param pattern a Cucumber Expression, or a regex between slashes
   */
  public Changes rename(String path, int line, String pattern) {
    return ask(
        (current, configuration) -> fixer(current, configuration).rename(path, line, pattern));
  }

  private Fixer fixer(Pipeline current, Configuration configuration) {
    if (current.readsStream()) {
      throw new CannotCheckException("the definitions of a recorded run can't be edited");
    }
    Function<Pipeline, Verdict> judge =
        pipeline -> Gate.judge(pipeline.scan(), configuration, Comparison.NONE);
    return new Fixer(
        judge.apply(current),
        edited -> judge.apply(new Pipeline(edited, configuration.settings(), caches, null)));
  }

  /** The merged configuration as JSON. */
  public String describeConfiguration() {
    return Explanations.configuration(configuration());
  }

  /** Lists the scopes, the files that were read, and those that were not. */
  public void describeDiscovery(PrintWriter out) {
    Explanations.printDiscovery(analyze(), configuration(), out);
  }

  /** Writes a JSON line for each definition. */
  public void writeFingerprints(Path file) {
    workers.execute(
        () -> Traces.writeFingerprints(analyze(), configuration().root().resolve(file)));
  }

  /** Writes a JSON line for each pair of definitions that a rule links. */
  public void writePairs(Path file) {
    workers.execute(() -> Traces.writePairs(analyze(), configuration().root().resolve(file)));
  }

  /** Stops the questions that are under way. The session stays usable. */
  public void cancel() {
    workers.cancel();
  }

  @Override
  public void close() {
    workers.close();
  }

  synchronized ParseCache parses() {
    return caches.parses;
  }

  private Configuration configuration() {
    return current().configuration();
  }

  private synchronized void change(UnaryOperator<OverlayTree> edit) {
    files = edit.apply(files);
    workers.cancel();
    if (version != null && version.pipeline().hasReadEverything()) {
      caches.parses.dropUnused();
    }
    version = null;
  }

  // On demand, since a configuration file is broken for most of the time that it is being typed.
  private synchronized Version current() {
    if (version == null) {
      Configuration configuration = configure.apply(files);
      version =
          new Version(configuration, new Pipeline(files, configuration.settings(), caches, stream));
    }
    return version;
  }

  private <R> R ask(BiFunction<Pipeline, Configuration, R> question) {
    return workers.run(
        () -> {
          Version asked = current();
          return question.apply(asked.pipeline(), asked.configuration());
        });
  }
}
