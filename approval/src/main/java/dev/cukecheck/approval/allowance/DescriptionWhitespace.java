package dev.cukecheck.approval.allowance;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.comparison.WorkingStream;

/** The indentation of descriptions, and blank lines around them. */
final class DescriptionWhitespace implements Allowance {
  @Override
  public String name() {
    return "description-whitespace";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.rewriteField(
        "description", text -> text.lines().map(String::strip).collect(joining("\n")).strip());
  }
}
