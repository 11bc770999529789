package dev.cukecheck.analyzer.runs.dryrun;

import dev.cukecheck.analyzer.assembly.FeatureSteps;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.TagFilter;
import dev.cukecheck.analyzer.pattern.PatternSyntax;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.GherkinVariant;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import dev.cukecheck.stream.EnvelopeWriter;
import io.cucumber.messages.types.Duration;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Meta;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepStarted;
import io.cucumber.messages.types.Timestamp;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes the Messages that a runner's dry run of a suite would, with fixed ids and times. */
public final class DryRun {
  /** That of the messages library. */
  private static final String PROTOCOL_VERSION = "35.0.0";

  private static final Pattern OTHER_LANGUAGE =
      Pattern.compile("\\.(c|cpp|clj|dart|exs?|fs|groovy|php|pl|rs|scala|swift|vb)$");

  private static final Timestamp NEVER = new Timestamp(0L, 0);
  private static final Duration NO_TIME = new Duration(0L, 0);

  private final Workspace workspace;
  private final Matches matches;
  private final Predicate<List<String>> selected;
  private final Supplier<String> ids = counter();
  private final GlueMessages glue = new GlueMessages(ids);
  private boolean success;

  private DryRun(Workspace workspace, Matches matches, Predicate<List<String>> selected) {
    this.workspace = workspace;
    this.matches = matches;
    this.selected = selected;
  }

  /**
   * Matches a suite.
   *
   * @param tags an expression that selects scenarios; empty for all
   * @throws CannotCheckException if a file is unreadable, or there is no feature to run
   */
  public static DryRun of(Workspace workspace, Suite suite, Settings settings, String tags) {
    Predicate<List<String>> selected = TagFilter.require(tags)::evaluate;
    if (!suite.errors().isEmpty()) {
      throw new CannotCheckException(String.join("\n", suite.errors()));
    }
    if (suite.whyUnread().isPresent()) {
      throw new CannotCheckException(suite.whyUnread().get());
    }
    if (suite.features().isEmpty()) {
      throw new CannotCheckException(
          "no feature files were found under " + workspace.root() + "; try --features");
    }
    Optional<String> unread =
        workspace.files().stream().filter(OTHER_LANGUAGE.asPredicate()).findFirst();
    if (suite.definitions().isEmpty() && unread.isPresent()) {
      throw new CannotCheckException(
          "no step definitions were found, and the language of "
              + unread.get()
              + " is not one that is read");
    }
    return new DryRun(
        workspace,
        Matches.of(suite.scopes().isEmpty() ? withoutGlue(suite) : suite, settings),
        selected);
  }

  /** Features that nobody has automated yet run too. */
  private static Suite withoutGlue(Suite suite) {
    Runner runner = Runner.of("none", PatternSyntax.searching(RegexFlavor.JAVASCRIPT));
    List<String> features = List.copyOf(suite.features().keySet());
    var scope = new Scope("no glue", runner, Glue.NONE, features, Scope.DEFAULT_LANGUAGE);
    return new Suite(
        List.of(scope),
        List.of(),
        suite.features(),
        suite.gaps(),
        suite.census(),
        suite.warnings(),
        List.of());
  }

  /** Writes the stream; call it once. */
  public void write(Writer out) {
    var sink = new EnvelopeWriter(out);
    sink.accept(Envelope.of(meta()));
    List<PlacedPickle> pickles = new ArrayList<>();
    matches
        .suite()
        .forEachFeature(
            (feature, variant) ->
                pickles.addAll(publish(feature.path(), feature.language(), variant, sink)));
    matches.scopes().forEach(scope -> glue.publish(scope, sink));

    String runId = ids.get();
    sink.accept(Envelope.of(new TestRunStarted(NEVER, runId)));
    var planner = new TestCasePlanner(matches, glue, ids);
    List<TestCasePlanner.Plan> plans =
        pickles.stream().flatMap(pickle -> planner.plan(pickle, runId).stream()).toList();
    plans.forEach(plan -> sink.accept(Envelope.of(plan.testCase())));
    plans.forEach(plan -> attempt(plan, sink));
    success = glue.refusals().isEmpty() && plans.stream().allMatch(TestCasePlanner.Plan::succeeds);
    String message = glue.refusals().isEmpty() ? null : String.join("\n", glue.refusals());
    sink.accept(Envelope.of(new TestRunFinished(message, success, NEVER, null, runId)));
    sink.finish();
  }

  /**
   * Whether the stream, once it is written, has no undefined or ambiguous step or broken pattern.
   */
  public boolean succeeded() {
    return success;
  }

  /** What the stream leaves out or leaves open, once it is written. */
  public List<String> warnings() {
    var warnings = new ArrayList<>(matches.suite().warnings());
    matches.gaps().forEach(gap -> warnings.add(gap.span().place() + ": " + gap.cause()));
    if (matches.suite().definitions().isEmpty()) {
      warnings.add(
          "no step definitions were found; if there are some, select them with --definitions");
    }
    warnings.addAll(glue.omissions());
    warnings.addAll(glue.refusals());
    return warnings;
  }

  private List<PlacedPickle> publish(
      String path, String language, GherkinVariant variant, Consumer<Envelope> sink) {
    String text = workspace.featureText(path);

    ParsedFeature parsed = variant.parse(path, text, language, ids);
    GherkinDocument document =
        parsed
            .document()
            .orElseThrow(() -> new CannotCheckException(path + " changed while it was read"));
    sink.accept(
        Envelope.of(FeatureParser.source(path, variant.standardText(path, text, language))));
    sink.accept(Envelope.of(document));
    var steps = new FeatureSteps(path, document);
    var placed = new ArrayList<PlacedPickle>();
    UnaryOperator<Pickle> standard =
        variant.equals(GherkinVariant.STANDARD) ? pickle -> pickle : new StandardPickles(document);
    for (Pickle pickle : parsed.pickles()) {
      var candidate = new PlacedPickle(standard.apply(pickle), steps.of(pickle));
      sink.accept(Envelope.of(candidate.pickle()));
      if (selected.test(candidate.tags())) {
        placed.add(candidate);
      }
    }
    return placed;
  }

  private void attempt(TestCasePlanner.Plan plan, Consumer<Envelope> sink) {
    String attemptId = ids.get();
    TestCase testCase = plan.testCase();
    sink.accept(Envelope.of(new TestCaseStarted(0L, attemptId, testCase.getId(), null, NEVER)));
    for (TestCasePlanner.PlannedStep planned : plan.steps()) {
      TestStep step = planned.step();
      var result = new TestStepResult(NO_TIME, planned.remark(), planned.status(), null);
      sink.accept(Envelope.of(new TestStepStarted(attemptId, step.getId(), NEVER)));
      sink.accept(Envelope.of(new TestStepFinished(attemptId, step.getId(), result, NEVER)));
    }
    sink.accept(Envelope.of(new TestCaseFinished(attemptId, NEVER, false)));
  }

  private static Supplier<String> counter() {
    var next = new AtomicInteger();
    return () -> String.valueOf(next.getAndIncrement());
  }

  private static Meta meta() {
    return new Meta(
        PROTOCOL_VERSION,
        product(Product.NAME, Product.VERSION),
        product("Java", String.valueOf(Runtime.version().feature())),
        product(System.getProperty("os.name"), null),
        product(System.getProperty("os.arch"), null),
        null);
  }

  private static io.cucumber.messages.types.Product product(String name, @Nullable String version) {
    return new io.cucumber.messages.types.Product(name, version);
  }
}
