package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.similarity.ComparedDefinition;
import dev.cukecheck.analyzer.similarity.DefinitionFingerprint;
import dev.cukecheck.analyzer.similarity.Difference;
import dev.cukecheck.analyzer.similarity.FamilyBuilder;
import dev.cukecheck.analyzer.similarity.Link;
import dev.cukecheck.analyzer.similarity.Wording;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reports pairs and clusters of definitions, with the evidence that machine reports show. */
final class PairFindings {
  private static final int CLUSTER_SIZE = 5;
  private static final int MAX_LISTED_MEMBERS = 256;
  private static final int MAX_SNIPPET_LENGTH = 4_000;

  private PairFindings() {}

  /** Reports each link, or one cluster where five or more definitions are connected. */
  static void addForest(
      FamilyBuilder forest,
      Function<Link, Finding> ofPair,
      Function<List<ComparedDefinition>, Finding> ofCluster,
      Findings findings) {
    for (List<Link> tree : forest.trees()) {
      if (tree.size() + 1 < CLUSTER_SIZE) {
        tree.forEach(link -> addPair(link, ofPair.apply(link), findings));
      } else {
        List<ComparedDefinition> members =
            tree.stream()
                .flatMap(link -> Stream.of(link.first(), link.second()))
                .distinct()
                .sorted(
                    Comparator.comparing(
                            (ComparedDefinition member) -> member.definition().fromLibrary())
                        .thenComparingInt(ComparedDefinition::order))
                .toList();
        addCluster(members, ofCluster.apply(members), findings);
      }
    }
  }

  static void addPair(Link link, Finding finding, Findings findings) {
    ComparedDefinition left = link.first();
    ComparedDefinition right = link.second();
    double handlers = left.handlerSimilarityTo(right);
    findings.add(
        finding
            .withProperty(
                "matcherSimilarity", rounded(left.normalized().similarityTo(right.normalized())))
            .withProperty("handlerSimilarity", rounded(handlers))
            .withProperty("matcherDifference", left.quoted() + " ↔ " + right.quoted())
            .withProperty("handlerEvidence", describeHandlers(left, right, handlers))
            .withProperty("comparison", comparison(left.definition(), right.definition())),
        List.of(left.definition(), right.definition()));
  }

  private static void addCluster(
      List<ComparedDefinition> members, Finding finding, Findings findings) {
    List<StepDefinition> all = members.stream().map(ComparedDefinition::definition).toList();
    List<StepDefinition> listed = all.subList(0, Math.min(all.size(), MAX_LISTED_MEMBERS));
    Finding located = finding;
    for (StepDefinition member : listed.subList(1, listed.size())) {
      located = located.withRelated(member.span(), "and here");
    }
    var cluster = new LinkedHashMap<String, Object>();
    cluster.put("memberCount", all.size());
    cluster.put(
        "definitionFingerprints", listed.stream().map(DefinitionFingerprint::of).sorted().toList());
    cluster.put("pairFindingsCollapsed", all.size() - 1);
    cluster.put("membersTruncated", listed.size() < all.size());
    findings.add(
        located
            .withProperty("matcherDifference", "stands for " + (all.size() - 1) + " pairs")
            .withProperty("handlerEvidence", "see the members' locations")
            .withProperty("cluster", cluster),
        all);
  }

  private static String describeHandlers(
      ComparedDefinition left, ComparedDefinition right, double similarity) {
    if (left.definition().handler().isEmpty() || right.definition().handler().isEmpty()) {
      return "the handlers were not compared";
    }
    if (left.structure().equals(right.structure())) {
      return similarity == 1
          ? "the handlers are the same but for layout and local names"
          : "the handlers differ only in literal values";
    }
    return "the handlers share " + Math.round(similarity * 100) + "% of their behaviour, in order";
  }

  private static Map<String, Object> comparison(StepDefinition left, StepDefinition right) {
    String leftText = left.pattern().text().display();
    String rightText = right.pattern().text().display();
    var difference =
        Difference.between(Wording.characters(leftText), Wording.characters(rightText));
    var diff = new LinkedHashMap<String, Object>();
    diff.put("prefix", snippet(String.join("", difference.prefix())));
    diff.put("leftChange", snippet(String.join("", difference.left())));
    diff.put("rightChange", snippet(String.join("", difference.right())));
    diff.put("suffix", snippet(String.join("", difference.suffix())));
    var comparison = new LinkedHashMap<String, Object>();
    comparison.put("leftFingerprint", DefinitionFingerprint.of(left));
    comparison.put("rightFingerprint", DefinitionFingerprint.of(right));
    comparison.put("leftMatcher", snippet(leftText));
    comparison.put("rightMatcher", snippet(rightText));
    comparison.put("leftHandler", snippet(left.handler().map(Handler::source).orElse("")));
    comparison.put("rightHandler", snippet(right.handler().map(Handler::source).orElse("")));
    comparison.put("matcherDiff", diff);
    return comparison;
  }

  private static String snippet(String text) {
    return Words.shorten(text, MAX_SNIPPET_LENGTH);
  }

  private static double rounded(double score) {
    return Math.round(score * 1000) / 1000.0;
  }
}
