package dev.cukecheck.analyzer.rules;

import static dev.cukecheck.analyzer.rules.Rule.quoted;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.analyzer.similarity.DefinitionFingerprint;
import dev.cukecheck.analyzer.similarity.PairEvidence;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.diagnostics.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reports a family of definitions as one finding, with the evidence that machine reports show. */
record FamilyFinding(RuleInfo rule, RuleContext context, List<StepDefinition> members) {
  private static final int MAX_LISTED_MEMBERS = 256;
  private static final int MAX_NAMED = 6;

  /** The family as the subject of a sentence. */
  String subject() {
    int others = members.size() - 1;
    return quoted(members.getFirst())
        + " and "
        + (others == 1 ? quoted(members.getLast()) : others + " more definitions");
  }

  /** A finding that points at each member, and says how often it is used. */
  Finding finding(String message, String firstLabel, String otherLabel) {
    return finding(
        message, one -> (one.equals(members.getFirst()) ? firstLabel : otherLabel) + uses(one));
  }

  Finding finding(String message, Function<StepDefinition, String> label) {
    List<StepDefinition> listed = listed();
    Finding finding =
        rule.finding(message, listed.getFirst().span(), label.apply(listed.getFirst()));
    for (StepDefinition member : listed.subList(1, listed.size())) {
      finding = finding.withRelated(member.span(), label.apply(member));
    }
    return finding;
  }

  Fault fault(Finding finding) {
    return new Fault(finding, members, "").provedBy(this::evidence);
  }

  private List<StepDefinition> listed() {
    return members.subList(0, Math.min(members.size(), MAX_LISTED_MEMBERS));
  }

  private Map<String, Object> evidence() {
    var evidence = new LinkedHashMap<>(PairEvidence.of(members.get(0), members.get(1)));
    if (members.size() == 2) {
      return evidence;
    }
    List<StepDefinition> listed = listed();
    var cluster = new LinkedHashMap<String, Object>();
    cluster.put("memberCount", members.size());
    cluster.put(
        "definitionFingerprints", listed.stream().map(DefinitionFingerprint::of).sorted().toList());
    cluster.put("pairFindingsCollapsed", members.size() - 1);
    cluster.put("membersTruncated", listed.size() < members.size());
    evidence.put("cluster", cluster);
    return evidence;
  }

  /** The rule's severity if some runner that loads two members fails on them, else a warning. */
  Severity severity(Predicate<ScopeMatches> fails) {
    Matches matches = context.matches();
    int[] failing =
        members.stream()
            .flatMapToInt(member -> matches.scopesOf(member).stream())
            .filter(scope -> fails.test(matches.scopes().get(scope)))
            .toArray();
    return IntStream.of(failing).distinct().count() < failing.length
        ? rule.severity()
        : Severity.WARNING;
  }

  /** Advice to delete the unused members, and to merge only if two or more are left. */
  String advice(String howToMerge) {
    List<String> unused =
        members.stream().filter(this::isUnused).map(one -> one.pattern().display()).toList();
    if (unused.isEmpty()) {
      return howToMerge;
    }
    String delete = "Delete " + named(unused) + ", which nothing uses.";
    return members.size() - unused.size() > 1 ? delete + " " + howToMerge : delete;
  }

  /** Not where the scope was probably misread. */
  boolean isUnused(StepDefinition member) {
    return context.matches().usage().isUnused(member)
        && context.implausible.gapIfUnusedIsMisread(member).isEmpty();
  }

  private String uses(StepDefinition member) {
    int count = context.matches().usage().count(member);
    if (count > 0) {
      return " (" + Words.count(count, "use") + ")";
    }
    return isUnused(member) ? " (unused)" : " (no known use)";
  }

  /** The first few texts, quoted. */
  static String named(List<String> texts) {
    return texts.stream().limit(MAX_NAMED).map(text -> "`" + text + "`").collect(joining(", "))
        + (texts.size() > MAX_NAMED ? " and " + (texts.size() - MAX_NAMED) + " more" : "");
  }
}
