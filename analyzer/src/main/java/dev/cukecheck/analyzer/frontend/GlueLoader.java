package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Runner;
import java.util.List;

/** Loads step files as one runner would. Runs that load alike should share an instance. */
@FunctionalInterface
public interface GlueLoader {
  /** What the files register, and how the runner then treats it. */
  record Loaded(Runner runner, Glue glue) {}

  /** Loads all the files. A definition must be the same instance in every load that has it. */
  Loaded load(List<String> files);
}
