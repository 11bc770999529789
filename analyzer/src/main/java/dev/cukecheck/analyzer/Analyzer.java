package dev.cukecheck.analyzer;

import dev.cukecheck.analyzer.assembly.SuiteAssembler;
import dev.cukecheck.analyzer.concurrent.Parallel;
import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.syntax.Grammar;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.rules.RuleContext;
import dev.cukecheck.analyzer.rules.Rules;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Suite;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.List;

/** The pipeline from a folder to its findings. Nothing that it reads is ever run. */
public final class Analyzer {
  private Analyzer() {}

  /** Loads the native parser ahead of its first use, which reports any failure to do so. */
  public static void warmUp() {
    try {
      SourceFile.parse("", "a(b)", Grammar.JAVASCRIPT);
    } catch (CannotCheckException _) {
      // The analysis meets the same failure, and can report it.
    }
  }

  /** Discovers and reads the definitions and features under the root. */
  public static Suite read(Path root, Settings settings) {
    return read(Workspace.open(root, settings), settings);
  }

  public static Suite read(Workspace workspace, Settings settings) {
    return Parallel.onLargeStack(
        () -> {
          List<Extraction> extractions =
              Frontends.all().stream()
                  .map(frontend -> frontend.extract(workspace, settings))
                  .toList();
          return SuiteAssembler.assemble(workspace, settings, extractions);
        });
  }

  public static Analysis analyze(Path root, Settings settings) {
    return analyze(read(root, settings), settings);
  }

  /** Matches the suite's steps and runs every rule that is switched on. */
  public static Analysis analyze(Suite suite, Settings settings) {
    return Parallel.onLargeStack(
        () -> Rules.run(Rules.all(), new RuleContext(Matches.of(suite, settings), settings)));
  }
}
