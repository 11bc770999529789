package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.List;
import java.util.Optional;

/** Reads the step definitions of one language without running them. */
public interface Frontend {
  /** What this language contributes; nothing, quickly, where the root has none of it. */
  Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks);

  /** How its sources are edited. Without that, {@code fix} and {@code rename} leave them alone. */
  default Optional<SourceSyntax> syntax() {
    return Optional.empty();
  }

  /** The same, for a frontend that reads several languages. */
  default List<SourceSyntax> syntaxes() {
    return syntax().stream().toList();
  }
}
