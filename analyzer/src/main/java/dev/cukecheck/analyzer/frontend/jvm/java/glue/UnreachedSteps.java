package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/**
 * Makes gaps of the registrations in Kotlin files that no constructor was seen to reach. Kotlin has
 * many more ways to call a function than are evaluated, so these are not taken for dead code.
 */
final class UnreachedSteps {
  private final Set<Span> reached = new HashSet<>();
  private final Set<String> languages = new TreeSet<>();
  private final Set<String> classNames = new HashSet<>();
  private final Set<String> packages = new LinkedHashSet<>();

  void noteGlue(JavaClass type, List<String> itsLanguages) {
    languages.addAll(itsLanguages);
    packages.add(type.unit().packageName());
    type.lineage().forEach(ancestor -> classNames.add(ancestor.name()));
  }

  void noteReached(SyntaxNode call) {
    reached.add(call.span());
  }

  /** To be asked once all classes have been constructed. */
  List<GlueSource> in(CompilationUnit unit, Release release) {
    String path = unit.file().path();
    String text = unit.file().text();
    if (!text.contains(".java8.") && classNames.stream().noneMatch(text::contains)) {
      return List.of();
    }
    // A helper outside the packages with lambda glue may serve any of them.
    var hosts = new ArrayList<GlueSource>();
    for (String name :
        packages.contains(unit.packageName()) ? Set.of(unit.packageName()) : packages) {
      hosts.add(new GlueSource(path, name, hosts.isEmpty() ? path : name + "/" + path, release));
    }
    if (hosts.isEmpty()) {
      return hosts;
    }
    for (JavaClass type : unit.classes()) {
      type.members().stream()
          .filter(member -> !JavaClass.isDeclaration(member) && !isUncalled(member, text))
          .flatMap(member -> member.outermost(call -> registers(call, type)).stream())
          .filter(call -> !reached.contains(call.span()))
          .forEach(call -> add(call, type, hosts.getFirst()));
    }
    return hosts.getFirst().isEmpty() ? List.of() : hosts;
  }

  private static boolean isUncalled(SyntaxNode member, String text) {
    return member.is("method_declaration")
        && Nodes.hasModifier(member, "private")
        && StringUtils.countMatches(text, member.textOf("name")) == 1;
  }

  private boolean registers(SyntaxNode node, JavaClass owner) {
    if (!node.is("method_invocation")) {
      return false;
    }
    String name = node.textOf("name");
    int arguments = node.childrenOf("arguments").size();
    return name.equals("ParameterType")
        ? arguments == 3
        : arguments == 2
            && languages.stream().anyMatch(one -> CucumberApi.keywordOf(one, name).isPresent())
            && !owner.unit().imports(name)
            && owner.visibleMethods(name).isEmpty();
  }

  private static void add(SyntaxNode call, JavaClass owner, GlueSource glue) {
    List<PartialText> texts =
        call.childrenOf("arguments").stream()
            .map(argument -> Evaluator.constant(argument, owner).asText())
            .toList();
    if (call.textOf("name").equals("ParameterType")) {
      var type =
          new ParameterType(call.span(), texts.getFirst(), List.of(texts.get(1)), false, false);
      glue.builder().add(type, false);
      return;
    }
    PartialText matched =
        glue.release().pattern(texts.getFirst()).outline(glue.release().runner().syntax());
    glue.builder()
        .mayDefine(
            matched,
            call.span(),
            "no glue class was seen to run this registration",
            "Call it from an `init` block, or pass a run's stream to `--messages`.");
  }
}
