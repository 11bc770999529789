package dev.cukecheck.approval.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;

import dev.cukecheck.approval.result.Result;
import dev.cukecheck.kit.FixtureSuite;

/** The share of approved samples, as an SVG for a README. */
final class Badge {
  private static final int CHARACTER_WIDTH = 7;
  private static final int PADDING = 14;

  private Badge() {}

  static String render(Result result) {
    String label = result.suite() == FixtureSuite.KIT ? "CCK " + result.kit() : result.suiteLabel();
    String score = result.approved() + "/" + result.samples().size();
    int left = label.length() * CHARACTER_WIDTH + PADDING;
    int right = score.length() * CHARACTER_WIDTH + PADDING;
    return """
      <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="20" role="img">
        <title>%2$s</title>
        <rect width="%1$s" height="20" rx="3" fill="%3$s"/>
        <path d="M3 0H%4$sV20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#555"/>
        <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
          <text x="%5$s" y="14">%6$s</text>
          <text x="%7$s" y="14">%8$s</text>
        </g>
      </svg>
      """
        .formatted(
            left + right,
            markup(result.title() + ": " + result.tally()),
            colour(result),
            left,
            left / 2,
            markup(label),
            left + right / 2,
            score);
  }

  private static String colour(Result result) {
    if (!result.passed()) {
      return "#c62828";
    }
    return result.approved() == result.samples().size() ? "#1a7f37" : "#9a6700";
  }
}
