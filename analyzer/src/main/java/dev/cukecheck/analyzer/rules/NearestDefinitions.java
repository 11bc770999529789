package dev.cukecheck.analyzer.rules;

import dev.cukecheck.analyzer.matching.CompiledDefinition;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatcher;
import dev.cukecheck.analyzer.pattern.regex.Regex;
import dev.cukecheck.analyzer.pattern.regex.RequiredLiterals;
import dev.cukecheck.analyzer.suite.Lazy;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the definition that the author of an undefined step most likely meant. */
public final class NearestDefinitions {
  private static final Pattern VALUE =
      Pattern.compile("\"[^\"]*\"|(?<!\\S)'[^']*'(?!\\S)|<[^<>]*>|\\d+");
  private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
  private static final int MAX_LENGTH = 400;
  private static final int MAX_VARIANTS = 16;

  private final Map<Question, Optional<StepDefinition>> answers = new HashMap<>();
  private final Map<Regex, List<String>> variantsByGroup =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private final Lazy<NearestTexts<CompiledDefinition>> wordings;

  private record Question(String wording, int scope) {}

  public NearestDefinitions(Matches matches) {
    wordings = new Lazy<>(() -> new NearestTexts<>(matches.compiled(), this::wordingsOf));
  }

  /** The finding, with the nearest definition if one is near. */
  synchronized Finding suggest(Finding finding, String text, ScopeMatcher scope) {
    String visible = INVISIBLE.matcher(text).replaceAll("");
    Optional<StepDefinition> lookalike =
        Stream.of(Normalizer.Form.NFC, Normalizer.Form.NFD, Normalizer.Form.NFKC)
            .map(form -> Normalizer.normalize(visible, form))
            .filter(other -> !other.equals(text) && !text.contains("…"))
            .flatMap(other -> scope.match(other).matching().stream())
            .findFirst();
    if (lookalike.isPresent()) {
      return finding
          .withRelated(lookalike.get().span(), "looks the same")
          .withHelp(
              "The two differ in Unicode form, such as a separate accent, a no-break space or a character without width. Copy the definition's words into the step.");
    }
    StepDefinition nearest = of(text, scope).orElse(null);
    if (nearest == null) {
      return finding;
    }
    String pattern = Rule.quoted(nearest);
    String advice =
        (text + pattern).contains("\uFFFD")
            ? "One of the two files is not UTF-8; save it so."
            : "If not, define the step.";
    return finding
        .withRelated(nearest.span(), "the nearest definition")
        .withHelp("Did you mean " + pattern + "? " + advice);
  }

  /**
   * The definition of a scope whose words are spelled most like those of a text, if one is near.
   */
  public synchronized Optional<StepDefinition> of(String text, ScopeMatcher scope) {
    return answers.computeIfAbsent(new Question(wording(text), scope.position()), this::search);
  }

  /** The words of a text, without its values, letter case and punctuation. */
  static String wording(String text) {
    String words = RequiredLiterals.fold(text);
    if (!StringUtils.isAlphaSpace(words)) {
      String withoutValues = RequiredLiterals.fold(VALUE.matcher(text).replaceAll(" "));
      words = NOT_LETTERS.matcher(withoutValues).replaceAll(" ");
    }
    words = StringUtils.normalizeSpace(words);
    return words.substring(0, Math.min(words.length(), MAX_LENGTH));
  }

  private Optional<StepDefinition> search(Question question) {
    return wordings
        .get()
        .nearest(question.wording(), each -> each.scopes().contains(question.scope()))
        .map(CompiledDefinition::definition);
  }

  private List<String> wordingsOf(CompiledDefinition definition) {
    var all = new LinkedHashSet<String>();
    variants(definition.matcher().structure()).forEach(variant -> all.add(wording(variant)));
    return List.copyOf(all);
  }

  /** The fixed words of a pattern, for each way through its alternatives and optional parts. */
  private List<String> variants(Regex node) {
    return switch (node) {
      case Regex.Text text -> List.of(text.text());
      case Regex.Anchor _, Regex.WordBoundary _, Regex.Look _ -> List.of("");
      case Regex.Group group -> variantsOf(group);
      case Regex.Sequence _, Regex.Atomic _ -> {
        List<String> starts = List.of("");
        for (Regex part : node.parts()) {
          starts = join(starts, variants(part));
        }
        yield starts.size() == 1 ? starts : firstFew(starts.stream());
      }
      case Regex.Choice _ ->
          firstFew(node.parts().stream().flatMap(option -> variants(option).stream()));
      case Regex.Repeat repeat when repeat.max() == 1 ->
          firstFew(Stream.concat(Stream.of(""), variants(repeat.body()).stream()));
      default -> List.of(" ");
    };
  }

  private List<String> variantsOf(Regex.Group group) {
    List<String> all = variantsByGroup.get(group);
    if (all == null) {
      all = variants(group.body());
      // The ways to write a number or a quoted value are no wordings.
      all = all.stream().allMatch(variant -> wording(variant).length() < 2) ? List.of(" ") : all;
      variantsByGroup.put(group, all);
    }
    return all;
  }

  private static List<String> firstFew(Stream<String> variants) {
    return variants.distinct().limit(MAX_VARIANTS).toList();
  }

  private static List<String> join(List<String> starts, List<String> ends) {
    var joined = new ArrayList<String>(1);
    for (int i = 0; i < Math.min(MAX_VARIANTS, starts.size() * ends.size()); i++) {
      joined.add(starts.get(i / ends.size()).concat(ends.get(i % ends.size())));
    }
    return joined;
  }
}
