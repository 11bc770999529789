package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Attribute;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class as the runner sees it by reflection, with what it inherits. */
public record BindingClass(CSharpType type, List<Attribute> attributes, List<Method> methods) {

  private static final Pattern BUNIT = Pattern.compile("bunit[./]");

  /** A method, with the attributes of those that it overrides. */
  record Method(Located declaration, List<Attribute> attributes) {}

  /** Empty if the class is sure to have no {@code [Binding]}, or has nothing to register. */
  public static Optional<BindingClass> of(CSharpType type) {
    List<Attribute> attributes =
        type.lineage().stream()
            .flatMap(each -> each.declarations().stream())
            .flatMap(part -> part.attributes().stream())
            .toList();
    boolean bound =
        attributes.stream().anyMatch(attribute -> attribute.kind().equals("Binding"))
            || (unknownBase(type).isPresent() && hasOwnSteps(type));
    return bound
        ? Optional.of(new BindingClass(type, attributes, methodsOf(type)))
        : Optional.empty();
  }

  public static boolean hasOwnSteps(CSharpType type) {
    return type.members().stream()
        .flatMap(member -> member.attributes().stream())
        .anyMatch(each -> StepAttribute.of(each).isPresent());
  }

  /** A base class from a library, which may hand down {@code [Binding]} and steps. */
  static Optional<Located> unknownBase(CSharpType type) {
    return type.foreignBase()
        .filter(
            base ->
                !base.typeName()
                    .matches(
                        "Steps|[oO]bject|Attribute|(Page|Context|Browser|Playwright)Test|WebApplicationFactory|AssertionHelper"))
        // Other libraries have classes of these names too.
        .filter(
            base ->
                !base.typeName().matches("TestContext(Wrapper)?|BunitContext")
                    || !type.usesPackage(BUNIT));
  }

  /** The files that declare it and its base classes. */
  public Stream<String> files() {
    return type.lineage().stream()
        .flatMap(each -> each.declarations().stream())
        .map(part -> part.file().source().path());
  }

  /** Static and private methods are not inherited, and one that is merely hidden still is. */
  private static List<Method> methodsOf(CSharpType type) {
    var methods = new ArrayList<Method>();
    var overriding = new HashMap<String, Method>();
    for (CSharpType owner : type.lineage()) {
      for (Located member : owner.members()) {
        boolean inherited =
            !member.has("static")
                && Stream.of("public", "protected", "internal").anyMatch(member::has);
        if (member.node().is("method_declaration") && (owner.equals(type) || inherited)) {
          // The parameters of a generic base have other names in an override.
          boolean generic = type.lineage().stream().anyMatch(CSharpType::isGeneric);
          String slot =
              member.name()
                  + member.parameters().stream()
                      .map(each -> generic ? "" : Conversions.aliasOf(each.type()))
                      .toList();
          Method method =
              member.has("virtual") || member.has("abstract") || member.has("override")
                  ? overriding.remove(slot)
                  : null;
          if (method == null) {
            method = new Method(member, new ArrayList<>());
            methods.add(method);
          }
          method.attributes().addAll(member.attributes());
          if (member.has("override")) {
            overriding.put(slot, method);
          }
        }
      }
    }
    return methods;
  }
}
