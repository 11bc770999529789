package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.source.Workspace;

/** Reads the step definitions of one language without running them. */
public interface Frontend {

  /** What this language contributes; {@link Extraction#NONE}, quickly, where the root has none. */
  Extraction extract(Workspace workspace, Settings settings);
}
