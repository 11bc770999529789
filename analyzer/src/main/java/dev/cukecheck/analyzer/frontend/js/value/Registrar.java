package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.js.framework.Export;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.framework.Parameters;
import dev.cukecheck.analyzer.suite.Keyword;
import java.util.Map;

/**
 * A function that a framework exports.
 *
 * @param tags the tag expression that its factory was given; else empty
 */
public record Registrar(
    Framework framework, Export export, Source source, Text tags, Parameters parameters)
    implements Value {
  /** A function whose handlers are counted as is usual for its framework, if that is no guess. */
  public Registrar(Framework framework, Export export, Source source) {
    this(
        framework,
        export,
        source,
        Text.EMPTY,
        source == Source.IMPORT ? framework.parameters() : Parameters.UNCOUNTED);
  }

  /** Another function from the same place. */
  public Registrar with(Export other) {
    return new Registrar(framework, other, source, tags, parameters);
  }

  /** How the code came by the function. */
  public enum Source {
    IMPORT,
    /** A global, or a name from the settings: the framework is a guess. */
    AMBIENT,
    /** The {@code this} of a Cucumber.js 1 support file, whose strings are no expressions. */
    LEGACY_THIS
  }

  /** An object that holds the functions of a table, from the same place as this one. */
  public JsObject siblings(Map<String, Export> table, Flow flow) {
    var namespace = new JsObject(flow);
    table.forEach((name, other) -> namespace.define(name, with(other)));
    return namespace;
  }

  /** An object that holds the functions of a table. */
  public static JsObject namespace(
      Framework framework, Map<String, Export> table, Source source, Flow flow) {
    return new Registrar(framework, new Export.Step(Keyword.ANY), source).siblings(table, flow);
  }
}
