package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Attribute;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.pattern.regex.Anchoring;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.RegexFlavor;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Signature;
import java.util.List;
import java.util.Optional;

/**
 * A method with {@code [StepArgumentTransformation]}.
 *
 * @param name the parameter type that it names; empty if that goes by its result
 */
record Transformation(Located result, String name, Optional<PartialText> regex, boolean ofTable) {

  static Transformation of(Located method, Attribute attribute) {
    Located result = method.field("returns").orElse(method);
    List<Located> awaited =
        result.typeName().matches("(Value)?Task")
            ? result.childrenOf("type_argument_list")
            : List.of();
    return new Transformation(
        awaited.isEmpty() ? result : awaited.getFirst(),
        attribute.named("Name").map(name -> name.text().display()).orElse(""),
        attribute
            .named("Regex")
            .or(() -> attribute.arguments().stream().findFirst())
            .filter(regex -> !regex.node().is("null_literal"))
            .map(Located::text),
        method.parameters().stream().limit(1).anyMatch(first -> Conversions.isTable(first.type())));
  }

  Signature.Fit takes(String text) {
    if (regex.isEmpty() || !regex.get().isKnown()) {
      return regex.isEmpty() ? Signature.Fit.of(!ofTable) : Signature.Fit.MAYBE;
    }
    try {
      var compiled =
          RegexFlavor.DOTNET.engine().compile(regex.get().display(), "", Anchoring.JOINED);
      return Signature.Fit.of(!compiled.engine().match(text).isEmpty());
    } catch (InvalidRegexException | UndecidedException _) {
      return Signature.Fit.MAYBE;
    }
  }
}
