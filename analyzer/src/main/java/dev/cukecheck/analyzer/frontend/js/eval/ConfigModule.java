package dev.cukecheck.analyzer.frontend.js.eval;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * What a configuration module exports, as plain data: {@code String}, {@code PartialText} for a
 * string with holes, {@code Double}, {@code Boolean}, {@code List}, {@code Map} with string keys,
 * or {@link #UNKNOWN}. Null and undefined members are left out. A list that may hold more ends in
 * {@link #UNKNOWN}, and a map that may hold more has the key {@link #MORE}. Paths made from {@code
 * __dirname} start with {@code /ROOT}.
 *
 * @param exports {@code module.exports}; or the ESM exports by name, {@code default} among them
 * @param defaultIsFunction whether {@code default} is what a function of that name returned
 * @param calls the calls of functions from packages, in order
 */
public record ConfigModule(Object exports, boolean defaultIsFunction, List<Call> calls) {
  /** A value that is not known before the code runs. */
  public static final Object UNKNOWN = Marker.UNKNOWN;

  /** The key that stands for the members which an unknown spread may have added. */
  public static final String MORE = "...";

  /** A call such as {@code defineBddConfig({...})}; the name is the exported one. */
  public record Call(String module, String name, List<Object> arguments, Span span) {}

  private enum Marker {
    UNKNOWN
  }
}
