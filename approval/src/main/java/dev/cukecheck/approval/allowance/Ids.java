package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Pairing;

/** How ids are spelled. A reference must still name the corresponding thing. */
final class Ids implements Allowance {
  @Override
  public String name() {
    return "ids";
  }

  @Override
  public void reconcile(Pairing pairing) {
    pairing.forgiveIdSpelling();
  }
}
