package dev.cukecheck.approval;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a comparison forgives.
 *
 * @param defaults the default allowances that stay switched on
 * @param extras the allowances that were opted into
 */
public record ComparisonPolicy(List<Allowance> defaults, List<Allowance> extras) {
  /** Forgives only what no implementation can control. */
  public static final ComparisonPolicy DEFAULT =
      new ComparisonPolicy(Allowances.DEFAULTS, List.of());

  public ComparisonPolicy {
    defaults = List.copyOf(defaults);
    extras = List.copyOf(extras);
  }

  public ComparisonPolicy with(Allowance extra) {
    return new ComparisonPolicy(
        defaults, Stream.concat(extras.stream(), Stream.of(extra)).distinct().toList());
  }

  public ComparisonPolicy without(Allowance unwanted) {
    Predicate<Allowance> kept = allowance -> !allowance.equals(unwanted);
    return new ComparisonPolicy(
        defaults.stream().filter(kept).toList(), extras.stream().filter(kept).toList());
  }

  /** The allowances that apply, in order. */
  public List<Allowance> inForce() {
    Set<String> replaced =
        extras.stream().flatMap(extra -> extra.replaces().stream()).collect(toSet());
    return Stream.concat(
            defaults.stream().filter(each -> !replaced.contains(each.name())), extras.stream())
        .toList();
  }
}
