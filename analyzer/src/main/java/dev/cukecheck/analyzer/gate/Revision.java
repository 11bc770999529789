package dev.cukecheck.analyzer.gate;

import static dev.cukecheck.diagnostics.Words.count;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.analyzer.config.Configuration;
import dev.cukecheck.analyzer.gate.baseline.Baseline;
import dev.cukecheck.analyzer.gate.git.History;
import dev.cukecheck.analyzer.rules.Analysis;
import dev.cukecheck.analyzer.suite.Gap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The root as it was at a commit, analyzed under today's configuration.
 *
 * @param changed the analyzed files that have been added, edited or deleted since
 * @param closedGaps its gaps that are gone today, so that findings they withheld now show
 */
record Revision(Analysis analysis, Baseline baseline, Set<String> changed, List<Gap> closedGaps) {

  static Revision scan(History history, String commit, Scan today, Configuration configuration) {
    Scan then = today.at(history, commit);
    // What was wrong with its comments is past mending, and goes unsaid.
    List<JudgedFault> judgedFaults =
        new Suppressions(then, configuration, new RunMessages()).apply(then.analysis().faults());
    Set<String> changed =
        Stream.concat(files(then), files(today))
            .distinct()
            .filter(path -> !content(then, path).equals(content(today, path)))
            .collect(Collectors.toSet());
    return new Revision(
        then.analysis(),
        Baseline.of(JudgedFault.activeFaults(judgedFaults)),
        changed,
        closedGaps(then, today));
  }

  /** Says what may make an old finding look new; {@code strict} rejects any such thing. */
  void explainLimits(String ref, boolean strict, RunMessages messages) {
    String consequence = "old findings may be reported as new: `" + ref + "` has ";
    List<String> errors = analysis.suite().errors();
    if (!errors.isEmpty()) {
      String message =
          consequence + count(errors.size(), "error") + ", such as " + errors.getFirst();
      if (strict) {
        messages.obstacle(message);
      } else {
        messages.doubt(message);
      }
    } else if (!closedGaps.isEmpty()) {
      messages.add(strict, consequence + InputChecks.describe(closedGaps, "further gap"));
    }

    if (analysis.suite().definitions().isEmpty()) {
      messages.remark(
          "`" + ref + "` has no step definitions under this root: every finding is new");
    }
  }

  // By what they withhold, since a gap's place and wording change when files and lines move.
  private static List<Gap> closedGaps(Scan then, Scan today) {
    Function<Gap, List<?>> effect =
        gap -> Arrays.asList(gap.kind(), gap.hidesDefinitionsOf(), gap.hidesUses());
    Map<List<?>, Long> open =
        today.analysis().gaps().stream().collect(groupingBy(effect, HashMap::new, counting()));
    var closed = new ArrayList<Gap>();
    for (Gap gap : then.analysis().gaps()) {
      if (open.merge(effect.apply(gap), -1L, Long::sum) < 0) {
        closed.add(gap);
      }
    }
    return closed;
  }

  private static Stream<String> files(Scan scan) {
    return Stream.of(
            scan.suite().census().definitionFiles().stream(),
            scan.suite().census().featureFiles().stream(),
            scan.suite().definitions().stream().map(definition -> definition.span().path()))
        .flatMap(paths -> paths);
  }

  // A checkout may have converted the line ends that Git stores.
  private static Optional<String> content(Scan scan, String path) {
    return scan.text(path).map(text -> text.replace("\r\n", "\n"));
  }
}
