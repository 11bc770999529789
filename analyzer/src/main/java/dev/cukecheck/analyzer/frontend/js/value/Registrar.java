package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import java.util.Map;

/**
 * A function that a framework exports.
 *
 * @param tags the tag expression that its factory was given; else empty
 */
public record Registrar(Framework framework, Export export, Source source, Text tags)
    implements Value {

  /** How the code came by the function. */
  public enum Source {
    IMPORT,
    /** A global, or a name from the settings: the framework is a guess. */
    AMBIENT,
    /** The {@code this} of a Cucumber.js 1 support file, whose strings are no expressions. */
    LEGACY_THIS
  }

  public boolean isImported() {
    return source == Source.IMPORT;
  }

  /** An object that holds the functions of a table. */
  public static JsObject namespace(
      Framework framework, Map<String, Export> table, Source source, Text tags, Flow flow) {
    var namespace = new JsObject(flow);
    table.forEach(
        (name, export) -> namespace.define(name, new Registrar(framework, export, source, tags)));
    return namespace;
  }
}
