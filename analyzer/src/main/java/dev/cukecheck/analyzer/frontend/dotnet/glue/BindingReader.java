package dev.cukecheck.analyzer.frontend.dotnet.glue;

import dev.cukecheck.analyzer.frontend.dotnet.source.Attribute;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpType;
import dev.cukecheck.analyzer.frontend.dotnet.source.Located;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.Signature;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads what some binding classes register when one runner loads them. */
public final class BindingReader {
  private static final Map<String, Hook.Type> HOOKS =
      Map.of(
          "BeforeTestRun", Hook.Type.BEFORE_TEST_RUN,
          "AfterTestRun", Hook.Type.AFTER_TEST_RUN,
          "BeforeScenario", Hook.Type.BEFORE_TEST_CASE,
          "AfterScenario", Hook.Type.AFTER_TEST_CASE);
  private static final Pattern STEPS_BASE =
      Pattern.compile("Step|Binding|Definition|Spec|Test|Base");
  private static final int DEFAULT_ORDER = 10_000;

  private final Dialect dialect;
  private final String language;
  private final CSharpHandlers handlers;
  private final GlueBuilder glue;
  private final List<Transformation> transformations = new ArrayList<>();
  private final List<Located> parameterTypes = new ArrayList<>();

  public BindingReader(
      Dialect dialect, String language, CSharpHandlers handlers, GlueBuilder glue) {
    this.dialect = dialect;
    this.language = language;
    this.handlers = handlers;
    this.glue = glue;
  }

  /** Adds the classes' glue, and gives the runner that has their parameter types. */
  public Runner read(List<BindingClass> classes) {
    for (BindingClass binding : classes) {
      for (BindingClass.Method method : binding.methods()) {
        for (Attribute attribute : method.attributes()) {
          if (attribute.kind().equals("StepArgumentTransformation")) {
            transformations.add(Transformation.of(method.declaration(), attribute));
          }
        }
      }
    }
    classes.forEach(this::read);
    return dialect.runner(BindingExpressions.of(transformations, parameterTypes));
  }

  private void read(BindingClass binding) {
    Located base = BindingClass.unknownBase(binding.type()).orElse(null);
    if (base != null
        && (STEPS_BASE.matcher(base.typeName()).find()
            || binding.type().lineage().stream().anyMatch(BindingClass::hasOwnSteps))) {
      glue.mayDefine(
          base.node().span(),
          "the base class `" + base.typeName() + "` may define steps, and its source was not found",
          "Analyze a folder that holds its project too, or acknowledge the gap.");
    }
    for (BindingClass.Method method : binding.methods()) {
      Map<Integer, String> scopes =
          BindingScopes.byRank(
              Stream.concat(binding.attributes().stream(), method.attributes().stream()).toList());
      for (Attribute attribute : method.attributes()) {
        StepAttribute.of(attribute)
            .ifPresentOrElse(
                step -> addStep(binding.type(), method.declaration(), step, scopes),
                () -> addHook(method.declaration(), attribute, scopes));
      }
    }
  }

  private void addStep(
      CSharpType type, Located method, StepAttribute step, Map<Integer, String> scopes) {
    Located site = step.attribute().site();
    Span span = site.node().span();
    if (dialect == Dialect.REQNROLL
        && (type.isGeneric() || (type.has("abstract") && !method.has("static")))) {
      glue.add(
          Gap.unresolved(
              type.declarations().getFirst().node().span(),
              "Reqnroll refuses the steps of `" + type.name() + "`, as it is abstract or generic",
              "Move `[Binding]` to the classes that derive from it."));
      return;
    }
    List<Located> types = method.parameters().stream().map(Located.Parameter::type).toList();
    parameterTypes.addAll(types);
    var signature =
        new Signature(
            type.fullName() + " " + method.node().span().place() + ":" + method.node().start(),
            types.stream()
                .<Signature.Parameter>map(each -> Conversions.to(each, transformations))
                .toList());
    step.patterns(method, dialect, language)
        .forEach(
            (keyword, pattern) ->
                scopes.forEach(
                    (rank, tags) ->
                        glue.add(
                            StepDefinition.builder(span, pattern)
                                .keyword(keyword)
                                .tagExpression(tags)
                                .priority(rank)
                                .signature(signature)
                                .published(site.owner().isPublished())
                                .arity(new Arity(types.size(), types.size()))
                                .handler(handlers.of(method).orElse(null))
                                .condition(site.file().conditionOf(site.node()))
                                .build())));
  }

  private void addHook(Located method, Attribute attribute, Map<Integer, String> scopes) {
    Hook.Type type = HOOKS.getOrDefault(attribute.kind(), Conventions.HOOKS.get(attribute.kind()));
    if (type == null) {
      return;
    }
    String tags =
        Stream.concat(
                scopes.values().stream().filter(scope -> !scope.isEmpty()),
                attribute.arguments().stream().map(tag -> BindingScopes.tag(tag.text().marked())))
            .collect(Collectors.joining(" or "));
    Located given = attribute.named("Order").orElse(null);
    int order =
        given == null
            ? DEFAULT_ORDER
            : NumberUtils.toInt(
                given.node().text(), NumberUtils.toInt(given.text().display(), DEFAULT_ORDER));
    // A stream's hooks have no way to name a title.
    PartialText filter = tags.contains("=") ? PartialText.UNKNOWN : PartialText.ofMarked(tags);
    glue.add(new Hook(attribute.site().node().span(), type, method.name(), filter), order);
  }
}
