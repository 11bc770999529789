package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * An entry of the {@code suppressions} setting. A selector that is not given is empty.
 *
 * @param span where the entry stands
 * @param path a glob that must cover every definition of a finding
 * @param matcher the pattern of one of its definitions, or the text of its step
 */
public record Suppression(Span span, String rule, String reason, String path, String matcher) {
  private static final int MAX_REASON = 512;

  /** What is wrong with the rule or reason of a suppression, configured or inline. */
  public static Optional<String> complaint(String rule, String reason, Collection<String> rules) {
    if (!rules.contains(rule)) {
      return Optional.of(Spelling.unknown("rule", rule, rules));
    }
    if (reason.isBlank()) {
      return Optional.of("a suppression needs a reason");
    }
    return reason.codePointCount(0, reason.length()) > MAX_REASON
        ? Optional.of("the reason is longer than " + MAX_REASON + " characters")
        : Optional.empty();
  }

  static Suppression read(Field entry, Collection<String> rules) {
    entry.members(List.of("rule", "reason", "path", "matcher"));
    String rule = entry.required("rule").text();
    String reason = entry.required("reason").text().strip();
    Optional<String> complaint = complaint(rule, reason, rules);
    if (complaint.isPresent()) {
      throw entry.invalid(complaint.get());
    }
    String path = entry.optionalText("path");
    String matcher = entry.optionalText("matcher");
    if (path.isEmpty() && matcher.isEmpty()) {
      throw entry.invalid("needs `path` or `matcher`; to silence a whole rule, set it to \"off\"");
    }
    return new Suppression(Span.ofLine(entry.file(), entry.line()), rule, reason, path, matcher);
  }
}
