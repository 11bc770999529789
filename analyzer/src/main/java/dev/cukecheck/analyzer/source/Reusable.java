package dev.cukecheck.analyzer.source;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Work on a workspace, whose latest result stands for as long as the settings, the listing and all
 * that it read are unchanged. So the result must be immutable, and depend on nothing else. Safe on
 * any thread.
 */
public final class Reusable<T> {
  private record Made<T>(T result, Workspace from) {}

  private volatile @Nullable Made<T> latest;

  /** The work must be the same in every call. */
  public T get(Workspace workspace, Function<Workspace, T> work) {
    Made<T> made = latest;
    if (made == null || !made.from().standsFor(workspace)) {
      Workspace recording = workspace.recording();
      made = new Made<>(work.apply(recording), recording);
      latest = made;
    }
    return made.result();
  }
}
