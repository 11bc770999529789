package dev.cukecheck.analyzer.gate.baseline;

import static java.util.Comparator.comparing;

import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.similarity.MatcherKey;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Sha256;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.Json;
import java.util.List;
import java.util.function.Function;

/**
 * What a finding is about, in the words of the suite: patterns and step text, but no lines, layout
 * or syntax trees. Paths only tell equal entries apart, so a file can be renamed.
 *
 * @param subject the step's text or, for a finding without definitions, what else it names
 * @param file where the subject stands; empty without one
 * @param definitions sorted
 */
public record BaselineEntry(String rule, String subject, String file, List<Member> definitions) {

  /** A definition of an entry. */
  public record Member(String pattern, String file) {
    public Member {
      pattern = Words.composed(pattern);
    }

    static Member of(StepDefinition definition) {
      return new Member(withoutLayout(definition.pattern()), definition.span().path());
    }

    // Formatters sort a regex's flags, swap its delimiters, and indent one that spans lines.
    private static String withoutLayout(StepPattern pattern) {
      if (pattern.kind() != StepPattern.Kind.REGEX) {
        return pattern.display();
      }
      MatcherKey key = MatcherKey.exact(pattern);
      String source = key.text().replace("\\/", "/");
      boolean extended = key.flags().contains("x");
      return StepPattern.regex(
              extended ? source.strip().replaceAll("\\s+", " ") : source, key.flags())
          .display();
    }
  }

  public BaselineEntry {
    subject = Words.composed(subject);
    definitions =
        definitions.stream()
            .sorted(comparing(Member::pattern).thenComparing(Member::file))
            .toList();
  }

  public static BaselineEntry of(Fault fault) {
    return of(fault, Member::of);
  }

  static BaselineEntry of(Fault fault, Function<StepDefinition, Member> member) {
    return new BaselineEntry(
        fault.finding().rule(),
        fault.stepText(),
        fault.stepText().isEmpty() ? "" : fault.finding().primary().span().path(),
        fault.definitions().stream().map(member).toList());
  }

  List<String> patterns() {
    return definitions.stream().map(Member::pattern).toList();
  }

  /** 128 bits of SHA-256 over all but the paths. Changing what goes in needs a new version. */
  public String fingerprint() {
    return Sha256.fingerprint(Json.compact(List.of(rule, subject, patterns())));
  }
}
