package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Optional;

/** Reads the step definitions of one language without running them. */
@FunctionalInterface
public interface Frontend {
  /** What this language contributes; nothing, quickly, where the root has none of it. */
  Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks);
}
