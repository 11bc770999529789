package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.WorkingStream;

/** Columns, for a parser that tracks lines alone. */
final class Columns implements Allowance {
  @Override
  public String name() {
    return "columns";
  }

  @Override
  public void normalize(WorkingStream stream) {
    stream.removeField("column");
  }
}
