package dev.cukecheck.analyzer.gate;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What today's findings are set against. Each part is null where it was not asked for.
 *
 * @param baseline a file of accepted findings, from the root
 * @param baselineRef a revision whose findings are accepted
 * @param changedSince a revision from whose merge base changes are counted
 * @param newAllowed how many findings that the baseline lacks may pass
 */
public record Comparison(
    @Nullable Path baseline,
    Edit edit,
    @Nullable String baselineRef,
    @Nullable String changedSince,
    @Nullable Integer newAllowed) {

  /** No baseline and no revision. */
  public static final Comparison NONE = new Comparison(null, Edit.NONE, null, null, null);

  /** What to do to the baseline file. */
  public enum Edit {
    NONE,
    /** Accept all that the run finds, and nothing else. */
    UPDATE,
    /** Only remove what the run no longer finds. */
    PRUNE
  }

  public Comparison {
    boolean updateBaseline = edit == Edit.UPDATE;
    refuse(edit == Edit.PRUNE && baseline == null, "--prune-baseline needs --baseline FILE");
    refuse(
        baseline != null && baselineRef != null,
        "--baseline and --baseline-from-ref exclude each other");
    refuse(updateBaseline && baseline == null, "--update-baseline needs --baseline FILE");
    refuse(
        updateBaseline && changedSince != null,
        "--update-baseline records the whole suite, so it can't go with --changed-since");
    refuse(
        updateBaseline && newAllowed != null,
        "--update-baseline accepts every finding, so it can't go with --fail-on-new");
    refuse(
        newAllowed != null && baseline == null && baselineRef == null && changedSince == null,
        "--fail-on-new needs --baseline FILE, --baseline-from-ref REF or --changed-since REF");
    refuse(newAllowed != null && newAllowed < 0, "--fail-on-new takes a count of 0 or more");
    refuse(
        (baselineRef != null && baselineRef.isBlank())
            || (changedSince != null && changedSince.isBlank()),
        "the revision to compare with is empty; is a variable of your CI unset?");
  }

  public boolean needsHistory() {
    return baselineRef != null || changedSince != null;
  }

  private static void refuse(boolean mistaken, String message) {
    if (mistaken) {
      throw new CannotCheckException(message);
    }
  }
}
