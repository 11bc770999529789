package dev.cukecheck.analyzer.gate;

import dev.cukecheck.analyzer.config.AcknowledgedGap;
import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.config.Suppression;
import dev.cukecheck.analyzer.gate.InlineDirectives.Directive;
import dev.cukecheck.analyzer.gate.baseline.PairRules;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Applies configured and inline suppressions, and reports those that suppress nothing. */
final class Suppressions {
  /** A suppression of either kind; {@code remedy} is for when it turns out to be idle. */
  private record Selector(
      Span span, String rule, String reason, Predicate<Fault> covers, String remedy) {}

  private final Scan scan;
  private final Map<String, Severity> severities;
  private final List<Selector> selectors = new ArrayList<>();
  private final Set<Selector> used = new HashSet<>();

  Suppressions(Scan scan, Configuration configuration, RunMessages messages) {
    this.scan = scan;
    severities = configuration.judgedRules();
    Set<String> rules = GateRules.defaultSeverities().keySet();
    for (Directive directive : InlineDirectives.in(scan)) {
      Optional<String> complaint =
          Suppression.complaint(directive.rule(), directive.reason(), rules);
      if (complaint.isEmpty()) {
        selectors.add(inline(directive));
      } else {
        // Above nothing, it may be prose or a sample in a string, which must not stop a run.
        messages.add(
            directive.target().isPresent(),
            "%s: %s\nWrite it as `cukecheck:ignore RULE -- REASON`."
                .formatted(directive.span().place(), complaint.get()));
      }
    }
    configuration.policy().suppressions().forEach(entry -> selectors.add(configured(entry)));
  }

  /** Judges each fault, and adds one for each suppression or acknowledgement that is idle. */
  List<JudgedFault> apply(List<Fault> faults, List<AcknowledgedGap> stale) {
    var judgedFaults = new ArrayList<>(faults.stream().map(this::judge).toList());
    if (severities.containsKey(GateRules.UNUSED_SUPPRESSION.name())) {
      for (Selector selector : selectors) {
        if (!used.contains(selector)
            && severities.containsKey(selector.rule())
            && !WithheldFindings.include(scan, selector.rule(), selector.covers())) {
          String message = "this suppression of `" + selector.rule() + "` suppresses nothing";
          String subject = selector.rule() + " -- " + selector.reason();
          judgedFaults.add(idle(message, selector.span(), selector.remedy(), subject));
        }
      }
      for (AcknowledgedGap entry : stale) {
        String message = "this entry of `acknowledgedGaps` covers no gap";
        String remedy = "Delete the entry, or correct its `path` or `cause`.";
        judgedFaults.add(idle(message, entry.span(), remedy, "gap -- " + entry.reason()));
      }
    }
    return judgedFaults;
  }

  /**
   * The parts of each group of duplicates that a suppression would cover if they stood alone. A
   * baseline need not accept the likeness within such a part.
   */
  List<List<StepDefinition>> excusedLinks(List<Fault> faults) {
    var parts = new ArrayList<List<StepDefinition>>();
    for (Fault fault : faults) {
      for (Selector selector : selectors) {
        if (PairRules.include(selector.rule()) && selector.rule().equals(fault.finding().rule())) {
          parts.add(
              fault.definitions().stream()
                  .filter(
                      one -> selector.covers().test(new Fault(fault.finding(), List.of(one), "")))
                  .toList());
        }
      }
    }
    return parts;
  }

  /** Whether the fault says that a suppression of advice suppresses nothing. */
  static boolean isIdleForAdvice(Fault fault) {
    return fault.finding().rule().equals(GateRules.UNUSED_SUPPRESSION.name())
        && PairRules.isAdvice(fault.stepText().split(" ", 2)[0]);
  }

  /** Where a fault stands, and where its definitions do. */
  static Stream<Span> places(Fault fault) {
    return Stream.concat(Stream.of(fault.finding().primary().span()), definitionSpans(fault));
  }

  private JudgedFault judge(Fault fault) {
    List<Selector> covering =
        selectors.stream()
            .filter(one -> one.rule().equals(fault.finding().rule()) && one.covers().test(fault))
            .toList();
    used.addAll(covering);
    return new JudgedFault(fault, covering.stream().findFirst().map(Selector::reason));
  }

  private JudgedFault idle(String message, Span span, String remedy, String subject) {
    Finding finding = GateRules.UNUSED_SUPPRESSION.finding(message, span, "").withHelp(remedy);
    Severity severity = severities.getOrDefault(finding.rule(), finding.severity());
    return judge(new Fault(finding.withSeverity(severity), List.of(), subject));
  }

  private static Selector inline(Directive directive) {
    String path = directive.span().path();
    int line = directive.target().orElse(0);
    return new Selector(
        directive.span(),
        directive.rule(),
        directive.reason(),
        fault -> places(fault).anyMatch(span -> span.line() == line && span.path().equals(path)),
        directive.target().isPresent()
            ? "Delete the comment."
            : "Move it directly above the definition or step that it is meant for, or delete it.");
  }

  private static Selector configured(Suppression entry) {
    Predicate<String> inPath = pathTest(entry.path(), entry.span());
    return new Selector(
        entry.span(),
        entry.rule(),
        entry.reason(),
        fault -> liesWithin(fault, inPath) && hasMatcher(fault, entry.matcher()),
        "Delete the entry, or correct its `path` or `matcher`.");
  }

  /** The test for the {@code path} of the configuration's entry at this place. */
  static Predicate<String> pathTest(String path, Span entry) {
    try {
      Glob glob =
          Glob.ofSetting(
              path.isEmpty() || path.endsWith("/") || path.endsWith("\\") ? path + "**" : path);
      return file -> glob.matches(Words.composed(file));
    } catch (CannotCheckException e) {
      throw new CannotCheckException(entry.place() + ": " + e.getMessage(), e);
    }
  }

  // All definitions, so that an exception for one folder hides no conflict with code outside it.
  private static boolean liesWithin(Fault fault, Predicate<String> inPath) {
    return fault.definitions().isEmpty()
        ? inPath.test(fault.finding().primary().span().path())
        : definitionSpans(fault).map(Span::path).allMatch(inPath);
  }

  private static boolean hasMatcher(Fault fault, String matcher) {
    Stream<String> patterns =
        fault.definitions().stream()
            .map(StepDefinition::pattern)
            .flatMap(pattern -> Stream.of(pattern.text().display(), pattern.display()));
    return matcher.isEmpty()
        || Stream.concat(Stream.of(fault.stepText()), patterns)
            .map(Words::composed)
            .anyMatch(matcher::equals);
  }

  private static Stream<Span> definitionSpans(Fault fault) {
    return fault.definitions().stream().map(StepDefinition::span);
  }
}
