package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.CompiledDefinition;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatcher;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the definition that the author of an undefined step most likely meant. */
public final class NearestDefinitions {
  private static final Pattern VALUE =
      Pattern.compile("\"[^\"]*\"|(?<!\\S)'[^']*'(?!\\S)|<[^<>]*>|\\d+");
  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
  private static final int MAX_LENGTH = 400;
  private static final int MAX_VARIANTS = 16;

  private final Matches matches;
  private final Map<Question, Optional<StepDefinition>> answers = new HashMap<>();
  private @Nullable NearestTexts<CompiledDefinition> wordings;

  private record Question(String wording, int scope) {}

  public NearestDefinitions(Matches matches) {
    this.matches = matches;
  }

  /** The finding, with the nearest definition if one is near. */
  synchronized Finding suggest(Finding finding, String text, ScopeMatcher scope) {
    Optional<StepDefinition> lookalike =
        Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD, Normalizer.Form.NFKC)
            .filter(form -> !Normalizer.isNormalized(text, form) && !text.contains("…"))
            .flatMap(form -> scope.match(Normalizer.normalize(text, form)).matching().stream())
            .findFirst();
    if (lookalike.isPresent()) {
      return finding
          .withRelated(lookalike.get().span(), "looks the same")
          .withHelp(
              "The two differ in Unicode form, such as a separate accent or a no-break space. Copy the definition's words into the step.");
    }
    return of(text, scope)
        .map(
            definition ->
                finding
                    .withRelated(definition.span(), "the nearest definition")
                    .withHelp(
                        "Did you mean `"
                            + definition.pattern().display()
                            + "`? "
                            + advice(text + definition.pattern().display())))
        .orElse(finding);
  }

  /**
   * The definition of a scope whose words are spelled most like those of a text, if one is near.
   */
  public synchronized Optional<StepDefinition> of(String text, ScopeMatcher scope) {
    return answers.computeIfAbsent(new Question(wording(text), scope.position()), this::search);
  }

  private static String advice(String texts) {
    return texts.contains("\uFFFD")
        ? "One of the two files is not UTF-8; save it so."
        : "If not, define the step.";
  }

  /** The words of a text, without its values, letter case and punctuation. */
  static String wording(String text) {
    String words =
        NOT_LETTERS
            .matcher(RequiredLiterals.fold(VALUE.matcher(text).replaceAll(" ")))
            .replaceAll(" ")
            .strip();
    return words.substring(0, Math.min(words.length(), MAX_LENGTH));
  }

  private Optional<StepDefinition> search(Question question) {
    if (wordings == null) {
      wordings =
          new NearestTexts<>(
              matches.compiled(),
              each ->
                  variants(each.matcher().structure()).stream()
                      .map(NearestDefinitions::wording)
                      .distinct()
                      .toList());
    }
    return wordings
        .nearest(question.wording(), each -> each.scopes().contains(question.scope()))
        .map(CompiledDefinition::definition);
  }

  /** The fixed words of a pattern, for each way through its alternatives and optional parts. */
  private static List<String> variants(Regex node) {
    Stream<String> variants =
        switch (node) {
          case Regex.Text text -> Stream.of(text.text());
          case Regex.Sequence _, Regex.Group _, Regex.Atomic _ ->
              node.parts().stream()
                  .map(NearestDefinitions::variants)
                  .reduce(List.of(""), NearestDefinitions::join)
                  .stream();
          case Regex.Choice _ -> node.parts().stream().flatMap(option -> variants(option).stream());
          case Regex.Repeat repeat when repeat.max() == 1 ->
              Stream.concat(Stream.of(""), variants(repeat.body()).stream());
          case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> Stream.of("");
          default -> Stream.of(" ");
        };
    List<String> all = variants.distinct().limit(MAX_VARIANTS).toList();
    // The ways to write a number or a quoted value are no wordings.
    return node instanceof Regex.Group
            && all.stream().allMatch(variant -> wording(variant).length() < 2)
        ? List.of(" ")
        : all;
  }

  private static List<String> join(List<String> starts, List<String> ends) {
    return starts.stream()
        .flatMap(start -> ends.stream().map(start::concat))
        .limit(MAX_VARIANTS)
        .toList();
  }
}
