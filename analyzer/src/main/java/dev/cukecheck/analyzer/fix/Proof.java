package dev.cukecheck.analyzer.fix;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the analyses before and after some edits, and refuses if a run could differ. */
final class Proof {
  private final Plan plan;
  private final AnalyzedFiles before;
  private final AnalyzedFiles after;
  private final Map<String, List<Edit>> edits;

  /** What each definition was before the edits. */
  private final Map<StepDefinition, StepDefinition> formerly = new HashMap<>();

  private Proof(Plan plan, Map<String, List<Edit>> edits, AnalyzedFiles after) {
    this.plan = plan;
    this.before = plan.sources;
    this.after = after;
    this.edits = edits;
  }

  /** Throws a {@link Refusal} unless the edits do what was planned, and nothing else. */
  static void check(Plan plan, Map<String, List<Edit>> edits, AnalyzedFiles after) {
    var proof = new Proof(plan, edits, after);
    proof.filesParse();
    proof.statementsStayApart();
    proof.definitionsStay();
    proof.otherGlueStays();
    proof.stepsRunTheSame();
    proof.callsRunTheSame();
    proof.openCallsReachTheSame();
    proof.noGapIsNew();
    proof.noFindingIsNew();
  }

  private void filesParse() {
    for (String path : edits.keySet()) {
      if (Frontends.syntaxOf(path).isPresent()
          && after.workspace.isFile(path)
          && after.tree(path).errors().size() > before.tree(path).errors().size()) {
        throw new Refusal(path + ": the file would no longer parse");
      }
    }
    if (after.suite.errors().size() > before.suite.errors().size()) {
      throw new Refusal("a file would become unreadable: " + after.suite.errors().getLast());
    }
  }

  /** Where semicolons are optional, a line can join the one above once what lay between is gone. */
  private void statementsStayApart() {
    edits.forEach(
        (path, own) -> {
          if (Frontends.syntaxOf(path).isPresent() && after.workspace.isFile(path)) {
            Set<Integer> starts =
                statementsOf(path, after).stream()
                    .map(SyntaxNode::start)
                    .collect(Collectors.toSet());
            for (SyntaxNode statement : statementsOf(path, before)) {
              int start = Edit.shift(statement.start(), own);
              if (start >= 0 && !starts.contains(start)) {
                throw new Refusal(statement.span(), "this would become part of the code above it");
              }
            }
          }
        });
  }

  private static List<SyntaxNode> statementsOf(String path, AnalyzedFiles version) {
    Set<String> blocks = version.syntax(path).nodeTypes().blocks();
    var statements = new ArrayList<SyntaxNode>();
    version
        .tree(path)
        .root()
        .walk(
            node -> statements.addAll(blocks.contains(node.type()) ? node.children() : List.of()));
    return statements;
  }

  /** A key for the place that code from before the edits has after them; empty if it is deleted. */
  private Optional<Object> moved(Span span) {
    List<Edit> own = edits.get(before.realPath(span.path()));
    if (own == null) {
      return Optional.of(span);
    }
    int offset = Edit.shift(before.start(span), own);
    return offset < 0 || !after.workspace.isFile(span.path())
        ? Optional.empty()
        : Optional.of(List.of(span.path(), offset));
  }

  private Object place(Span span) {
    return edits.containsKey(after.realPath(span.path()))
        ? List.of(span.path(), after.start(span))
        : span;
  }

  private void definitionsStay() {
    var found = new HashMap<List<Object>, List<StepDefinition>>();
    for (StepDefinition now : after.suite.definitions()) {
      found.computeIfAbsent(key(place(now.span()), now.pattern()), _ -> new ArrayList<>()).add(now);
    }
    for (StepDefinition old : before.suite.definitions()) {
      if (!plan.deleted.contains(old)) {
        StepPattern pattern = plan.reworded.getOrDefault(old, old.pattern());
        StepDefinition now =
            moved(old.span())
                .map(place -> found.get(key(place, pattern)))
                .filter(same -> !same.isEmpty())
                .map(List::removeFirst)
                .orElseThrow(
                    () ->
                        new Refusal(
                            old.span(),
                            "`" + pattern.display() + "` would not be registered here"));
        formerly.put(now, old);
      }
    }
    for (StepDefinition now : after.suite.definitions()) {
      if (!formerly.containsKey(now)) {
        throw new Refusal(now.span(), Repairs.quoted(now) + " would be a new definition");
      }
    }
  }

  private static List<Object> key(Object place, StepPattern pattern) {
    return List.of(place, pattern.text().marked().replace("\\/", "/").replace("\\#", "#"));
  }

  /** Both must be of one version, since the origins of names are numbered anew in each. */
  private static boolean haveEqualCode(StepDefinition one, StepDefinition other) {
    return one.handler().isPresent()
        && one.handler().map(Handler::code).equals(other.handler().map(Handler::code));
  }

  /** Deleting an import or a helper's call can take hooks and parameter types with it. */
  private void otherGlueStays() {
    Map<String, Set<Object>> now = otherGlue(after, this::place);
    otherGlue(before, span -> moved(span).orElse(span))
        .forEach(
            (feature, glue) -> {
              if (!glue.equals(now.get(feature))) {
                throw new Refusal(feature + ": it would run with other hooks or parameter types");
              }
            });
  }

  private static Map<String, Set<Object>> otherGlue(
      AnalyzedFiles version, Function<Span, Object> key) {
    var byFeature = new HashMap<String, Set<Object>>();
    for (Scope scope : version.suite.scopes()) {
      List<Object> places =
          Stream.concat(
                  scope.glue().hooks().stream().map(Hook::span),
                  scope.glue().parameterTypes().stream().map(ParameterType::span))
              .map(key)
              .toList();
      scope
          .features()
          .forEach(path -> byFeature.computeIfAbsent(path, _ -> new HashSet<>()).addAll(places));
    }
    return byFeature;
  }

  private void stepsRunTheSame() {
    before
        .suite
        .features()
        .forEach(
            (path, feature) -> {
              List<FeatureStep> old = stepsOf(feature);
              Feature edited = after.suite.features().get(path);
              List<FeatureStep> now = edited == null ? List.of() : stepsOf(edited);
              if (old.size() != now.size()) {
                throw new Refusal(path + ": it would have other steps");
              }
              for (int i = 0; i < old.size(); i++) {
                compare(
                    before.uses().ofSteps.getOrDefault(old.get(i), List.of()),
                    after.uses().ofSteps.getOrDefault(now.get(i), List.of()));
              }
            });
  }

  private static List<FeatureStep> stepsOf(Feature feature) {
    return feature.scenarios().stream().flatMap(scenario -> scenario.steps().stream()).toList();
  }

  private void callsRunTheSame() {
    var now = new HashMap<List<Object>, List<Use>>();
    after
        .uses()
        .ofCalls
        .forEach((call, uses) -> now.put(List.of(place(call.span()), call.position()), uses));
    before
        .uses()
        .ofCalls
        .forEach(
            (call, uses) ->
                moved(call.span())
                    .ifPresent(
                        place ->
                            compare(
                                uses,
                                now.getOrDefault(List.of(place, call.position()), List.of()))));
  }

  /** Calls that pass on a text, or may make one, are known only by what they reach. */
  private void openCallsReachTheSame() {
    var reached = new HashMap<Object, Set<StepDefinition>>();
    for (StepDefinition old : before.suite.definitions()) {
      for (Span call : callsOf(old, before)) {
        moved(call)
            .ifPresent(place -> reached.computeIfAbsent(place, _ -> new HashSet<>()).add(old));
      }
    }
    var reaches = new HashMap<Object, Set<StepDefinition>>();
    for (StepDefinition now : after.suite.definitions()) {
      StepDefinition old = requireNonNull(formerly.get(now));
      for (Span call : callsOf(now, after)) {
        reaches.computeIfAbsent(place(call), _ -> new HashSet<>()).add(old);
        if (plan.reworded.containsKey(old)
            && reached.getOrDefault(place(call), Set.of()).stream()
                .noneMatch(other -> standsFor(old, other))) {
          throw new Refusal(call, "this call would reach " + Repairs.quoted(now) + " too");
        }
      }
    }
    // Any other definition loses a call only with the code that made it.
    for (StepDefinition old : before.suite.definitions()) {
      if (plan.deleted.contains(old) || plan.reworded.containsKey(old)) {
        for (Span call : callsOf(old, before)) {
          if (moved(call)
              .map(place -> reaches.getOrDefault(place, Set.of()))
              .filter(others -> others.stream().noneMatch(other -> standsFor(other, old)))
              .isPresent()) {
            throw new Refusal(call, "this call would no longer reach " + Repairs.quoted(old));
          }
        }
      }
    }
  }

  private boolean standsFor(StepDefinition kept, StepDefinition other) {
    return kept.equals(other)
        || (plan.deleted.contains(other)
            && (haveEqualCode(kept, other) || plan.reworded.containsKey(kept)));
  }

  private static List<Span> callsOf(StepDefinition definition, AnalyzedFiles version) {
    return version.matches.usage().usesOf(definition).stream()
        .filter(use -> !version.suite.features().containsKey(use.path()))
        .toList();
  }

  /** Each list has one use for each scope that runs the step. */
  private void compare(List<Use> old, List<Use> now) {
    for (Use one : old) {
      if (now.stream().noneMatch(other -> runsTheSame(one, other))) {
        throw difference(one, now);
      }
    }
    for (Use other : now) {
      if (!old.isEmpty() && old.stream().noneMatch(one -> runsTheSame(one, other))) {
        throw difference(old.getFirst(), List.of(other));
      }
    }
  }

  private Refusal difference(Use old, List<Use> now) {
    if (old.step().filter(step -> !step.text().equals(step.written())).isPresent()
        && now.stream().anyMatch(use -> !use.text().equals(old.text()))
        && old.outcome().matching().stream()
            .noneMatch(one -> plan.deleted.contains(one) || plan.reworded.containsKey(one))) {
      return new Refusal(
          old.span(),
          "`" + old.text().display() + "`, from another row of this outline, would change too");
    }
    List<StepDefinition> runs =
        now.isEmpty() ? List.of() : formerly(now.getFirst().outcome().matching());
    String result =
        runs.isEmpty()
            ? "would run no definition"
            : runs.equals(old.outcome().matching())
                    || (old.outcome().matching().stream().anyMatch(plan.deleted::contains)
                        && runs.size() == 1)
                ? "would not pass the same arguments to the same code"
                : runs.stream()
                    .map(one -> one.span().place())
                    .collect(Collectors.joining(" and ", "would match the definition at ", ""));
    return new Refusal(old.span(), "`" + old.text().display() + "` " + result);
  }

  private List<StepDefinition> formerly(List<StepDefinition> definitions) {
    return definitions.stream().map(one -> requireNonNull(formerly.get(one))).toList();
  }

  private boolean runsTheSame(Use old, Use now) {
    List<StepDefinition> ran = old.outcome().matching();
    List<StepDefinition> runs = now.outcome().matching();
    if (ran.isEmpty() && plan.corrected.containsKey(old.span())) {
      return formerly(runs).equals(List.of(plan.corrected.get(old.span())));
    }
    // What a call with holes is sure to reach depends on its callers, which may be deleted.
    if (!old.text().isKnown() && (ran.isEmpty() || runs.isEmpty())) {
      return old.outcome().isEmpty() || !now.outcome().isEmpty();
    }
    return Set.copyOf(formerly(now.outcome().possible()))
            .equals(Set.copyOf(old.outcome().possible()))
        && ran.isEmpty() == runs.isEmpty()
        && runs.size() <= ran.size()
        && runs.stream()
            .allMatch(one -> ran.stream().anyMatch(other -> isEqual(old, other, now, one)));
  }

  private boolean isEqual(Use old, StepDefinition ran, Use now, StepDefinition runs) {
    boolean same = ran.equals(formerly.get(runs));
    if (same && old.text().equals(now.text()) && ran.pattern().equals(runs.pattern())) {
      return true;
    }
    Optional<List<Use.Value>> passed = old.valuesFor(ran.pattern());
    Optional<List<Use.Value>> passes = now.valuesFor(runs.pattern());
    if (passed.equals(passes)) {
      return (passed.isPresent() || !old.text().isKnown())
          && (same || haveEqualCode(ran, requireNonNull(formerly.get(runs))));
    }
    return passed.isPresent()
        && passes.isPresent()
        && ran.handler().isPresent()
        && runs.handler().isPresent()
        && Parameterization.specializes(
            runs.handler().get().code(), passes.get(), ran.handler().get().code(), passed.get());
  }

  private void noGapIsNew() {
    var known = new HashMap<List<Object>, Integer>();
    before
        .verdict
        .gaps()
        .forEach(gap -> known.merge(List.of(gap.kind(), gap.span().path()), 1, Integer::sum));
    for (Gap gap : after.verdict.gaps()) {
      if (known.merge(List.of(gap.kind(), gap.span().path()), -1, Integer::sum) < 0) {
        throw new Refusal(gap.span(), "there would be a new gap: " + gap.cause());
      }
    }
  }

  private void noFindingIsNew() {
    var known = new HashMap<List<Object>, List<Set<StepDefinition>>>();
    for (Fault fault : activeFaults(before)) {
      Set<StepDefinition> members = Set.copyOf(fault.definitions());
      for (Object subject : subjects(fault, fault.definitions())) {
        known
            .computeIfAbsent(List.of(fault.finding().rule(), subject), _ -> new ArrayList<>())
            .add(members);
      }
    }
    for (Fault fault : activeFaults(after)) {
      Finding finding = fault.finding();
      List<StepDefinition> members = formerly(fault.definitions());
      // A definition can lose its last use only with the code that called it.
      if (!finding.rule().equals("unused-definition")
          && known
              .getOrDefault(List.of(finding.rule(), subjects(fault, members).getFirst()), List.of())
              .stream()
              .noneMatch(old -> old.containsAll(members))) {
        throw new Refusal(
            finding.primary().span(),
            "there would be a new " + finding.rule() + ": " + finding.message());
      }
    }
  }

  /** What a finding is known by. What is left of a family has only some of its definitions. */
  private static List<?> subjects(Fault fault, List<StepDefinition> definitions) {
    Span span = fault.finding().primary().span();
    if (!definitions.isEmpty()) {
      return definitions;
    }
    return List.of(Workspace.isNamedLikeFeature(span.path()) ? span.place() : span.path());
  }

  private static List<Fault> activeFaults(AnalyzedFiles version) {
    return Stream.concat(
            version.verdict.active().stream(), version.verdict.activeUnconfirmed().stream())
        .map(JudgedFault::fault)
        .toList();
  }
}
