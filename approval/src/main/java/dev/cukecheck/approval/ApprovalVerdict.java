package dev.cukecheck.approval;

import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.diagnostics.Finding;
import java.util.List;

/**
 * The outcome of one comparison. An invalid stream is never approved, but its differences are
 * listed too.
 *
 * @param violations the stream rules that the actual stream breaks
 * @param needed the optional allowances without which there would be more differences
 */
public record ApprovalVerdict(
    List<Finding> violations, List<StreamDifference> differences, List<Allowance> needed) {

  public boolean approved() {
    return violations.isEmpty() && differences.isEmpty();
  }
}
