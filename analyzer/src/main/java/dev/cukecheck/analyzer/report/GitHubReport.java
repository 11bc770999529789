package dev.cukecheck.analyzer.report;

import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Product;
import dev.cukecheck.diagnostics.render.GitHubAnnotations;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;

/**
 * Annotations for GitHub Actions, which shows ten of each kind: one for each cause, rules in turn.
 */
final class GitHubReport {
  private static final int MAX_OF_A_KIND = 10;
  private static final int MAX_OTHER_PLACES = 5;

  private GitHubReport() {}

  static void print(Verdict verdict, PrintWriter out) {
    var paths = RepositoryPaths.of(verdict);
    var sent = new HashMap<String, Integer>();
    List<String> obstacles = verdict.obstacles().stream().limit(MAX_OF_A_KIND).toList();
    obstacles.forEach(text -> out.println(GitHubAnnotations.error(Product.NAME, text)));
    sent.put("error", obstacles.size());

    int unsent = 0;
    for (CauseEntry entry : CauseEntry.inTurns(new Summary(verdict).causes())) {
      Level level = entry.level();
      if (level == Level.ACCEPTED) {
        continue;
      }
      String kind = level == Level.ERROR || level == Level.WARNING ? level.label() : "notice";
      if (sent.merge(kind, 1, Integer::sum) > MAX_OF_A_KIND) {
        unsent++;
      } else {
        out.println(GitHubAnnotations.of(kind, paths.fromTop(worded(entry))));
      }
    }
    if (unsent > 0) {
      out.printf(
          "GitHub shows ten annotations of a kind, which leaves out %s; the markdown and html reports have more.\n",
          unsent);
    }
  }

  private static Finding worded(CauseEntry entry) {
    Finding finding = entry.finding().get();
    String others = entry.otherPlaces(MAX_OTHER_PLACES);
    return finding
        .withMessage(
            (entry.level() == Level.UNCONFIRMED ? "Unconfirmed: " : "") + finding.message())
        .withHelp(finding.help() + (others.isEmpty() ? "" : " Also at " + others + "."));
  }
}
