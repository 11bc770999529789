package dev.cukecheck.approval.allowance;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;
import tools.jackson.databind.node.ObjectNode;

/** Which program ran on which host. */
final class Meta implements Allowance {
  @Override
  public String name() {
    return "meta";
  }

  @Override
  public void normalize(WorkingStream stream) {
    for (Message meta : stream.ofType("meta")) {
      meta.edit(ObjectNode::removeAll);
      meta.forgiveOrder();
      if (!meta.equals(stream.messages().getFirst())) {
        meta.notePosition("after other envelopes");
      }
    }
  }
}
