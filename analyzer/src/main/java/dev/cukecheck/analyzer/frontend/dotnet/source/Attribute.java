package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.Strings;

/** An attribute on a class or a method. */
public record Attribute(Located site) {

  /** Its class, if the source of that is here. */
  public Optional<CSharpType> type() {
    String written = site.node().textOf("name");
    CSharpSources sources = site.owner().sources;
    return sources
        .resolve(written + "Attribute", site)
        .or(() -> sources.resolve(written, site))
        .filter(type -> type.foreignBase().isPresent());
  }

  /** The name of the library's attribute that this is or derives from, without its suffix. */
  public String kind() {
    String name =
        type()
            .flatMap(CSharpType::foreignBase)
            .map(Located::typeName)
            .filter(base -> !base.equals("Attribute"))
            .orElseGet(() -> site.owner().sources.unalias(site.node().textOf("name"), site));
    return Strings.CS.removeEnd(name.substring(name.lastIndexOf('.') + 1), "Attribute");
  }

  /** The arguments of its constructor, in order. */
  public List<Located> arguments() {
    return site.childrenOf("attribute_argument_list").stream()
        .filter(argument -> nameOf(argument).isEmpty() || argument.node().child(":") != null)
        .map(Attribute::valueOf)
        .toList();
  }

  /** The value that it gives a property or a named parameter. */
  public Optional<Located> named(String... names) {
    return site.childrenOf("attribute_argument_list").stream()
        .filter(argument -> Strings.CI.equalsAny(nameOf(argument), names))
        .map(Attribute::valueOf)
        .findFirst();
  }

  private static String nameOf(Located argument) {
    List<SyntaxNode> parts = partsOf(argument);
    return parts.size() > 1 ? parts.getFirst().text() : "";
  }

  private static Located valueOf(Located argument) {
    List<SyntaxNode> parts = partsOf(argument);
    return parts.isEmpty() ? argument : argument.at(parts.getLast());
  }

  /** The grammar reads {@code Tag = "a"} as an assignment too. */
  private static List<SyntaxNode> partsOf(Located argument) {
    return Objects.requireNonNullElse(
            argument.node().child("assignment_expression"), argument.node())
        .children();
  }
}
