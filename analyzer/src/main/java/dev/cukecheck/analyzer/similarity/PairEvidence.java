package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.Code;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Words;
import java.util.LinkedHashMap;
import java.util.Map;

/** How two definitions compare, as the properties of a finding. */
public final class PairEvidence {
  private static final double SAME_STRUCTURE_SCORE = 0.95;
  private static final int MAX_SNIPPET_LENGTH = 4_000;

  private PairEvidence() {}

  private record HandlerScore(double value, String description) {}

  public static Map<String, Object> of(StepDefinition left, StepDefinition right) {
    double patterns =
        MatcherKey.normalized(left.pattern()).similarityTo(MatcherKey.normalized(right.pattern()));
    HandlerScore handlers =
        left.handler()
            .flatMap(one -> right.handler().map(other -> score(one.code(), other.code())))
            .orElse(new HandlerScore(0, "the handlers were not compared"));
    var evidence = new LinkedHashMap<String, Object>();
    evidence.put("matcherSimilarity", rounded(patterns));
    evidence.put("handlerSimilarity", rounded(handlers.value));
    evidence.put(
        "matcherDifference",
        "`%s` ↔ `%s`".formatted(left.pattern().display(), right.pattern().display()));
    evidence.put("handlerEvidence", handlers.description);
    evidence.put("comparison", comparison(left, right));
    return evidence;
  }

  private static HandlerScore score(Code.Lambda left, Code.Lambda right) {
    if (left.equals(right)) {
      return new HandlerScore(1, "the handlers are the same but for layout and local names");
    }
    if (CodeText.structure(left).equals(CodeText.structure(right))) {
      return new HandlerScore(SAME_STRUCTURE_SCORE, "the handlers differ only in literal values");
    }
    double shared = new Behaviour(left).sharedWith(new Behaviour(right));
    return new HandlerScore(
        shared,
        "the handlers share " + Math.round(shared * 100) + "% of their behaviour, in order");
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
    return Words.shorten(text.replace("\r\n", "\n"), MAX_SNIPPET_LENGTH);
  }

  private static double rounded(double score) {
    return Math.round(score * 1000) / 1000.0;
  }
}
