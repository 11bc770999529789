package dev.cukecheck.analyzer.fix;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.analyzer.frontend.kit.DefinitionSource;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.matching.Binding;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.similarity.ValueFamily;
import dev.cukecheck.analyzer.suite.FeatureStep;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What could be done about the confirmed, active findings of one version of the files. */
final class Repairs {
  private static final String UNDEFINED = "undefined-step";
  private static final String UNUSED = "unused-definition";
  private static final String COPY = "duplicate-matcher";
  private static final String EQUAL_HANDLERS = "duplicate-handler";
  private static final String VARIANTS = "parameterization-candidate";
  static final List<String> RULES = List.of(UNDEFINED, UNUSED, COPY, EQUAL_HANDLERS, VARIANTS);

  private final AnalyzedFiles sources;
  private final Map<String, List<Fault>> faults;
  private final Map<StepDefinition, Fault> unused = new LinkedHashMap<>();
  private final Set<StepDefinition> excused = new HashSet<>();
  private @Nullable List<Repair> corrections;

  Repairs(AnalyzedFiles sources) {
    this.sources = sources;
    faults =
        sources.verdict.active().stream()
            .map(JudgedFault::fault)
            .collect(Collectors.groupingBy(fault -> fault.finding().rule()));
    faultsOf(UNUSED).forEach(fault -> unused.put(fault.definitions().getFirst(), fault));
    Stream.concat(sources.verdict.confirmed().stream(), sources.verdict.unconfirmed().stream())
        .filter(judged -> !judged.isActive() && judged.finding().rule().equals(UNUSED))
        .forEach(judged -> excused.addAll(judged.fault().definitions()));
  }

  static boolean hasSafeFix(String rule) {
    return rule.equals(UNUSED) || rule.equals(COPY);
  }

  /** In the order in which they get their turn, where two concern one definition. */
  List<Repair> all() {
    return Stream.of(corrections(), safe(), merges(), parameterizations())
        .flatMap(List::stream)
        .toList();
  }

  List<Repair> safe() {
    return Stream.concat(deletions().stream(), copies().stream()).toList();
  }

  private List<Fault> faultsOf(String rule) {
    return faults.getOrDefault(rule, List.of());
  }

  private List<Repair> deletions() {
    var meant = new HashMap<StepDefinition, Span>();
    if (!unused.isEmpty()) {
      corrections().forEach(repair -> meant.putIfAbsent(repair.needs().getFirst(), repair.place()));
    }
    var repairs = new ArrayList<Repair>();
    var byOrigin = new HashMap<Object, Fault>();
    unused.forEach((definition, fault) -> byOrigin.put(definition.origin(), fault));
    var taken = new HashSet<StepDefinition>();
    for (StepDefinition first : unused.keySet()) {
      if (taken.contains(first)) {
        continue;
      }
      List<StepDefinition> together = sources.writtenIn(first.span());
      List<StepDefinition> idle =
          together.stream().filter(one -> byOrigin.containsKey(one.origin())).toList();
      taken.addAll(idle);
      Consumer<Plan> planner =
          plan -> {
            for (StepDefinition one : idle) {
              if (meant.containsKey(one)) {
                throw new Refusal(meant.get(one), "this undefined step seems to mean it");
              }
            }
            if (idle.size() < together.size()) {
              throw new Refusal(first.span(), "the same code registers a definition that stays");
            }
            idle.forEach(one -> delete(one, plan));
          };
      repairs.add(
          new Repair(
              UNUSED,
              true,
              "Delete "
                  + quoted(first)
                  + (idle.size() > 1 ? " and " + (idle.size() - 1) + " more" : ""),
              first.span(),
              idle.stream()
                  .map(one -> requireNonNull(byOrigin.get(one.origin())))
                  .distinct()
                  .toList(),
              idle,
              List.of(),
              planner));
    }
    return repairs;
  }

  private void delete(StepDefinition definition, Plan plan) {
    if (sources.matches.scopes().stream().allMatch(scope -> scope.bindings().isEmpty())) {
      throw new Refusal(definition.span(), "no feature has a step yet");
    }
    if (definition.isPublished()) {
      throw new Refusal(definition.span(), "it is published, so other projects may use it");
    }
    if (excused.contains(definition)) {
      throw new Refusal(definition.span(), "a suppression keeps it");
    }
    plan.delete(definition);
  }

  private List<Repair> copies() {
    var repairs = new ArrayList<Repair>();
    for (Fault fault : faultsOf(COPY)) {
      var keptByCode = new HashMap<Optional<?>, List<StepDefinition>>();
      for (StepDefinition copy : byPrecedence(fault.definitions())) {
        List<StepDefinition> kept =
            keptByCode.computeIfAbsent(copy.handler().map(Handler::code), _ -> new ArrayList<>());
        Optional<StepDefinition> original =
            kept.stream().filter(one -> canStandIn(one, copy)).findFirst();
        if (original.isEmpty() || copy.fromLibrary()) {
          kept.add(copy);
        } else {
          String title = "Delete this copy of " + quoted(copy);
          repairs.add(replacement(fault, title, copy, original.get(), _ -> {}));
        }
      }
    }
    return repairs;
  }

  private List<Repair> merges() {
    var repairs = new ArrayList<Repair>();
    for (Fault fault : faultsOf(EQUAL_HANDLERS)) {
      List<StepDefinition> members = byPrecedence(fault.definitions());
      StepDefinition kept = members.getFirst();
      // Merging would hide a handler that was pasted and never adapted.
      if (!fault.finding().properties().containsKey("likelyBug")) {
        for (StepDefinition other : members.subList(1, members.size())) {
          if (!other.fromLibrary() && canStandIn(kept, other)) {
            repairs.add(
                replacement(
                    fault,
                    "Merge " + quoted(other) + " into " + quoted(kept),
                    other,
                    kept,
                    plan -> new UseRewriter(plan).reword(other, kept.pattern())));
          }
        }
      }
    }
    return repairs;
  }

  private Repair replacement(
      Fault fault, String title, StepDefinition gone, StepDefinition kept, Consumer<Plan> more) {
    String rule = fault.finding().rule();
    Consumer<Plan> planner = plan -> deleteInFavourOf(kept, gone, plan);
    return new Repair(
        rule,
        hasSafeFix(rule),
        title,
        gone.span(),
        List.of(fault),
        List.of(gone),
        List.of(kept),
        planner.andThen(more));
  }

  private void deleteInFavourOf(StepDefinition kept, StepDefinition gone, Plan plan) {
    if (sources.writtenIn(gone.span()).size() > 1) {
      throw new Refusal(gone.span(), "the same code registers a definition that stays");
    }
    if (!optionsOf(gone).equals(kept.fromLibrary() ? List.of() : optionsOf(kept))) {
      throw new Refusal(gone.span(), "its options differ from those at " + kept.span().place());
    }
    delete(gone, plan);
  }

  /** What a registration says besides its pattern and handler, such as a timeout. */
  private List<String> optionsOf(StepDefinition definition) {
    DefinitionSource source = sources.of(definition);
    Stream<SyntaxNode> arguments =
        source.literal().stream()
            .flatMap(
                literal ->
                    source.site().children().stream()
                        .filter(list -> list.encloses(literal) && !list.equals(literal))
                        .flatMap(list -> list.children().stream())
                        .filter(argument -> argument.start() >= literal.end()))
            .filter(argument -> !argument.is("identifier") || !isLast(argument, source.site()))
            .filter(
                argument -> !argument.span().contains(definition.handler().orElseThrow().span()));
    Stream<SyntaxNode> annotations =
        source.method().stream()
            .flatMap(method -> method.annotations().stream())
            .filter(annotation -> sources.writtenIn(annotation.span()).isEmpty());
    return Stream.concat(arguments, annotations)
        .map(node -> node.text().replaceAll("\\s", ""))
        .toList();
  }

  private static boolean isLast(SyntaxNode argument, SyntaxNode call) {
    return call.text().substring(argument.end() - call.start()).matches("[\\s,)]*");
  }

  private boolean canStandIn(StepDefinition kept, StepDefinition gone) {
    return kept.handler().isPresent()
        && !kept.isConditional()
        && kept.tagExpression().equals(gone.tagExpression())
        && kept.handler().map(Handler::code).equals(gone.handler().map(Handler::code))
        && sources.matches.scopes().stream()
            .map(scope -> scope.matcher().position())
            .filter(sources.matches.scopesOf(gone)::contains)
            .allMatch(sources.matches.scopesOf(kept)::contains);
  }

  /** Those that can't be deleted first, then the most used. */
  private List<StepDefinition> byPrecedence(List<StepDefinition> members) {
    Map<StepDefinition, Integer> uses =
        members.stream().collect(Collectors.toMap(one -> one, sources.matches.usage()::count));
    return members.stream()
        .sorted(
            Comparator.comparing((StepDefinition one) -> !one.fromLibrary() && !one.isPublished())
                .thenComparingInt(one -> -uses.getOrDefault(one, 0))
                .thenComparing(StepDefinition::span))
        .toList();
  }

  private List<Repair> parameterizations() {
    if (faultsOf(VARIANTS).isEmpty()) {
      return List.of();
    }
    var families = new HashMap<List<StepDefinition>, ValueFamily>();
    sources
        .verdict
        .scan()
        .analysis()
        .context()
        .similarity()
        .valueVariants()
        .forEach(family -> families.put(family.members(), family));
    var repairs = new ArrayList<Repair>();
    for (Fault fault : faultsOf(VARIANTS)) {
      ValueFamily family = families.get(fault.definitions());
      if (family != null && family.merged().isPresent()) {
        StepPattern merged = family.merged().get();
        List<StepDefinition> used =
            family.members().stream()
                .filter(one -> !sources.matches.usage().isUnused(one))
                .toList();
        StepDefinition kept = used.getFirst();
        Consumer<Plan> planner =
            plan -> {
              Parameterization.plan(kept, used.get(1), merged, plan);
              used.stream().skip(1).forEach(gone -> deleteInFavourOf(kept, gone, plan));
            };
        String title = "Merge " + used.size() + " definitions into `" + merged.display() + "`";
        repairs.add(
            new Repair(
                VARIANTS, false, title, kept.span(), List.of(fault), used, List.of(), planner));
      }
    }
    return repairs;
  }

  private List<Repair> corrections() {
    if (corrections == null) {
      corrections = faultsOf(UNDEFINED).isEmpty() ? List.of() : findCorrections();
    }
    return corrections;
  }

  private List<Repair> findCorrections() {
    var typos = new Typos(sources.matches);
    var open = new HashMap<Span, Fault>();
    faultsOf(UNDEFINED).forEach(fault -> open.put(fault.finding().primary().span(), fault));
    var repairs = new ArrayList<Repair>();
    for (ScopeMatches scope : sources.matches.scopes()) {
      for (Binding binding : scope.bindings()) {
        FeatureStep step = binding.step();
        Fault fault = binding.outcome().isEmpty() ? open.remove(step.span()) : null;
        if (fault != null) {
          typos
              .correct(step.text(), scope.matcher())
              .ifPresent(correction -> repairs.add(correction(fault, step, correction)));
        }
      }
    }
    return repairs;
  }

  private static Repair correction(Fault fault, FeatureStep step, Typos.Correction correction) {
    List<Edit> edits = List.of(correction.edit());
    return new Repair(
        UNDEFINED,
        false,
        "Correct `" + step.text() + "` to `" + Edit.apply(step.text(), edits) + "`",
        step.span(),
        List.of(fault),
        List.of(),
        List.of(correction.definition()),
        plan -> {
          new UseRewriter(plan).rewrite(step, edits);
          plan.corrected.put(step.span(), correction.definition());
        });
  }

  static String quoted(StepDefinition definition) {
    return "`" + definition.pattern().display() + "`";
  }
}
