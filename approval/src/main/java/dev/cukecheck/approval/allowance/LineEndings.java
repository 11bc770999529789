package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** How a checkout or an editor saved a feature file: with CRLF, or with a byte order mark. */
final class LineEndings implements Allowance {
  @Override
  public String name() {
    return "line-endings";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.edit(
        "source",
        source -> {
          String text = source.path("data").asString("").replace("\r\n", "\n");
          source.put("data", text.startsWith("\uFEFF") ? text.substring(1) : text);
        });
  }
}
