package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.MessagePairing;

/** How ids are spelled. A reference must still name the corresponding thing. */
final class IdSpelling implements Allowance {
  @Override
  public String name() {
    return "ids";
  }

  @Override
  public void reconcile(MessagePairing pairing) {
    pairing.forgiveIdSpelling();
  }
}
