package dev.cukecheck.stream.lines;

import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** A line of a stream that is not blank. */
public sealed interface Line {
  /**
   * A JSON object.
   *
   * @param bytes about how much of the line is held in memory
   * @param notBase64 why the attachment's body is not Base64, whatever it claims to be
   * @param fitsSchema false if that is not known
   */
  record Json(ObjectNode envelope, int bytes, Optional<String> notBase64, boolean fitsSchema)
      implements Line {
    /** For an envelope that has its whole body. */
    public Json(ObjectNode envelope, int bytes) {
      this(envelope, bytes, Base64Check.faultInBody(envelope), false);
    }
  }

  /**
   * Anything else.
   *
   * @param heldEnvelope whether it looks like a damaged envelope, as opposed to stray output
   * @param cutShort whether it stops before its object is whole
   * @param unterminated whether the stream ends without a line end after it
   */
  record Broken(String cause, boolean heldEnvelope, boolean cutShort, boolean unterminated)
      implements Line {}
}
