package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which definitions to list. Those that pass every part are.
 *
 * @param words what the pattern must hold; empty for any
 * @param changedSince a revision from whose merge base the definition must have changed
 */
public record StepFilter(String words, boolean unusedOnly, @Nullable String changedSince) {
  public static final StepFilter ALL = new StepFilter("", false, null);

  public StepFilter {
    if (changedSince != null && changedSince.isBlank()) {
      throw new CannotCheckException("the revision to compare with is empty");
    }
  }

  /** The definitions that pass: by use after a search, and otherwise by place. */
  public List<DefinedStep> select(StepIndex index, Predicate<StepDefinition> changed) {
    return (words.isBlank() ? index.definitions() : index.search(words))
        .stream()
            .filter(one -> (!unusedOnly || one.isUnused()) && changed.test(one.definition))
            .toList();
  }
}
