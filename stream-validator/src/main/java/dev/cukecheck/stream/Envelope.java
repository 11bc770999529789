package dev.cukecheck.stream;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One line of a stream, counted from one. */
public record Envelope(int line, ObjectNode json) {
  /** The name of the message, such as {@code pickle}; empty if the envelope is. */
  public String type() {
    return json.isEmpty() ? "" : json.propertyNames().iterator().next();
  }

  /** The message inside. */
  public JsonNode message() {
    return json.path(type());
  }
}
