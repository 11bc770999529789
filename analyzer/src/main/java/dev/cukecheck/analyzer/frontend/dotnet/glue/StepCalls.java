package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** Finds the steps that code calls, through the base class {@code Steps} or a test runner. */
public final class StepCalls {
  private static final Pattern NAME = Pattern.compile("(?:Given|When|Then|And|But)(?:Async)?");
  private static final Pattern CALL =
      Pattern.compile("(?:(?<![.\\w])|(?<=this\\.|base\\.|unner\\.))" + NAME + "\\(");
  private static final Pattern RUNNER = Pattern.compile("I?TestRunner|Steps");

  private StepCalls() {}

  public static void read(CSharpType type, GlueBuilder glue) {
    for (Located member : type.members()) {
      if (!member.node().type().matches("(class|record|struct)_declaration")) {
        member.node().all("invocation_expression").forEach(call -> addCall(call, member, glue));
      }
    }
    for (Located part : extendsSteps(type) ? type.declarations() : List.<Located>of()) {
      for (Span span : part.file().unread(CALL, "argument_list", "attribute", "parameter_list")) {
        glue.mayCall(
            span,
            "this may call a step, in a method that could not be parsed",
            "Move the call to a simpler method, or acknowledge the gap.");
      }
    }
  }

  private static void addCall(SyntaxNode node, Located member, GlueBuilder glue) {
    List<SyntaxNode> arguments = node.childrenOf("arguments");
    Located function = member.at(node).field("function").orElse(null);
    if (function != null && !arguments.isEmpty() && runsAStep(function)) {
      PartialText text = member.at(arguments.getFirst()).text();
      glue.add(new NestedStep.Written(node.span(), text, keywordOf(function)));
    }
  }

  private static String nameOf(Located function) {
    return function.node().is("identifier") ? function.node().text() : function.name();
  }

  private static Keyword keywordOf(Located function) {
    return Conventions.KEYWORDS.getOrDefault(
        Strings.CS.removeEnd(nameOf(function), "Async"), Keyword.ANY);
  }

  private static boolean runsAStep(Located function) {
    Optional<Located> receiver =
        function.field("expression").filter(each -> !each.node().text().matches("this|base"));
    String name = nameOf(function);
    if (!NAME.matcher(name).matches()) {
      return false;
    }
    return receiver
        .map(StepCalls::isRunner)
        .orElseGet(() -> extendsSteps(function.owner()) && function.owner().member(name).isEmpty());
  }

  private static boolean isRunner(Located receiver) {
    return Strings.CI.contains(receiver.node().text(), "testRunner")
        || receiver
            .referent()
            .flatMap(StepCalls::typeOf)
            .filter(StepCalls::isRunnerType)
            .isPresent();
  }

  private static Optional<Located> typeOf(Located member) {
    return member
        .field("type")
        .or(() -> member.childrenOf("variable_declaration").stream().findFirst());
  }

  private static boolean isRunnerType(Located type) {
    return type.resolve()
        .map(StepCalls::extendsSteps)
        .orElseGet(() -> RUNNER.matcher(type.typeName()).matches());
  }

  private static boolean extendsSteps(CSharpType type) {
    return type.foreignBase().filter(base -> base.typeName().equals("Steps")).isPresent()
        || (BindingClass.unknownBase(type).isPresent() && BindingClass.hasOwnSteps(type));
  }
}
