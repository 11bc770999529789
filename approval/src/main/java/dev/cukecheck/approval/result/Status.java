package dev.cukecheck.approval.result;

/** How a sample stands. Each of these counts in the denominator. */
public enum Status {
  APPROVED("approved"),
  APPROVED_WITH_ALLOWANCES("approved with allowances"),
  EXCLUDED("excluded"),
  FAILED("failed"),
  ERROR("error"),
  NOT_RUN("not run");

  private final String label;

  Status(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  public boolean isApproved() {
    return this == APPROVED || this == APPROVED_WITH_ALLOWANCES;
  }

  public boolean failsTheRun() {
    return this == FAILED || this == ERROR;
  }
}
