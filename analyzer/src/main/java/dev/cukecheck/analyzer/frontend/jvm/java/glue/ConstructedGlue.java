package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Call;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Value;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Member;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads what code registers: {@code cucumber-java8} lambdas and type registry configurers. */
final class ConstructedGlue {
  private static final long DEFAULT_ORDER = 1_000;
  private static final Set<String> LIFECYCLE_ANNOTATIONS =
      Set.of("PostConstruct", "Autowired", "Inject", "Override", "Before");

  private record Registration(Span span, PartialText text) {}

  private final JavaClass type;
  private final GlueSource glue;
  private final JavaHandlers handlers;
  private final UnreachedSteps unreached;
  private final List<String> languages;
  private final Set<Registration> registered = new HashSet<>();
  private final Evaluator evaluator = new Evaluator(this::register);

  ConstructedGlue(
      JavaClass type, GlueSource glue, JavaHandlers handlers, UnreachedSteps unreached) {
    this.unreached = unreached;
    this.type = type;
    this.glue = glue;
    this.handlers = handlers;
    languages = CucumberApi.lambdaLanguages(type);
  }

  void read() {
    if (!type.isInstantiable() || (languages.isEmpty() && !CucumberApi.configuresTypes(type))) {
      return;
    }
    unreached.noteGlue(type, languages);

    if (!evaluator.withinBudget(this::construct)) {
      Gap gap =
          Gap.of(
              Gap.Kind.LIMIT,
              Span.ofLine(type.path(), type.node().span().line()),
              "constructing `%s` takes more work than the analyzer allows".formatted(type.name()),
              "Register the steps with less computation, or pass a run's stream to `--messages`.");
      glue.builder().add(gap.hidingDefinitionsOf(PartialText.UNKNOWN));
    }
  }

  private void construct() {
    Value instance = evaluator.instantiate(type);
    type.methods("configureTypeRegistry").stream()
        .findFirst()
        .ifPresent(method -> evaluator.run(method, instance));
    // A container may call further methods, such as one marked @PostConstruct.
    for (JavaClass ancestor : type.lineage()) {
      for (Member method : ancestor.members("method_declaration")) {
        if (!evaluator.hasRun(method) && isCalledByContainer(method)) {
          evaluator.perhaps(() -> evaluator.run(method, instance));
        }
      }
    }
  }

  private static boolean isCalledByContainer(Member method) {
    return method.annotations().stream()
        .anyMatch(annotation -> LIFECYCLE_ANNOTATIONS.contains(annotation.simpleName()));
  }

  private boolean register(Call call) {
    if (call.name().equals("defineParameterType")) {
      addParameterType(call, argumentsOfType(call.argument(0)));
      return true;
    }
    if (call.name().equals("addStepDefinition")) {
      glue.builder()
          .mayDefine(
              call.node().span(),
              "this registers a step through Cucumber's internal classes",
              "Use a step keyword, or pass a run's stream to `--messages`.");
      return true;
    }
    if (!Character.isUpperCase(call.name().charAt(0)) && keywordOf(call).isEmpty()) {
      return false;
    }
    unreached.noteReached(call.node());
    Hook.Type moment = Conventions.HOOKS.get(call.name());
    if (moment != null) {
      addHook(call, moment);
    } else if (call.name().equals("ParameterType")) {
      addParameterType(call, List.of(call.argument(0), call.argument(1)));
    } else {
      keywordOf(call).ifPresent(keyword -> addStep(call, keyword));
    }
    // The bodies of all of these, table and doc string types included, run only with a scenario.
    return true;
  }

  private Optional<Keyword> keywordOf(Call call) {
    return Stream.concat(
            languages.stream(), CucumberApi.lambdaLanguages(call.frame().owner()).stream())
        .flatMap(language -> CucumberApi.keywordOf(language, call.name()).stream())
        .findFirst();
  }

  private void addStep(Call call, Keyword keyword) {
    Span span = call.supplierOf(0).span();
    PartialText text = call.argument(0).asText();
    if (isRepeat(call, text)) {
      return;
    }
    var definition =
        glue.definition(span, text)
            .keyword(keyword)
            .condition(evaluator.isCertain() ? "" : span.toString());
    if (call.argument(call.arguments().size() - 1) instanceof Value.Function body) {
      Optional<Member> method = body.referencedMethod();
      SyntaxNode function = method.map(Member::node).orElse(body.node());
      boolean known = method.isPresent() || function.is("lambda_expression");
      Optional<Handler> handler =
          method.map(handlers::lower).orElseGet(() -> handlers.lower(body.node(), body.frame()));
      definition
          .arity(known ? glue.arity(Nodes.parameters(function).size()) : Arity.ANY)
          .handler(handler.orElse(null));
    }
    glue.builder().add(definition.build());
  }

  private void addHook(Call call, Hook.Type moment) {
    long order = DEFAULT_ORDER;
    for (Value argument : call.arguments()) {
      order = argument instanceof Value.Int(long given) ? given : order;
    }
    boolean tagged = call.arguments().size() > 1 && !(call.argument(0) instanceof Value.Int);
    PartialText tags = tagged ? Tags.expression(call.argument(0).asTexts()) : PartialText.of("");
    if (!isRepeat(call, tags)) {
      glue.builder().add(new Hook(call.node().span(), moment, "", tags), order);
    }
  }

  /** The name, the regexes and whatever else an object of Cucumber's {@code ParameterType} has. */
  private static List<Value> argumentsOfType(Value created) {
    List<Value> parts = created instanceof Value.Foreign foreign ? foreign.arguments() : List.of();
    if (parts.size() == 1 && parts.getFirst() instanceof Value.Type(JavaClass constants)) {
      List<String> names = constants.members("enum_constant").stream().map(Member::name).toList();
      return List.of(Value.of(constants.name()), Value.of(String.join("|", names)));
    }
    return parts.size() >= 2 ? parts : List.of(Value.unknown(), Value.unknown());
  }

  private void addParameterType(Call call, List<Value> arguments) {
    PartialText name = arguments.getFirst().asText();
    List<Value> flags = arguments.stream().filter(Value.Bool.class::isInstance).toList();
    var defined =
        new ParameterType(
            call.supplierOf(0).span(),
            name,
            arguments.get(1).asTexts(),
            flags.isEmpty() || flags.getFirst().isTrue(),
            flags.size() > 1 && flags.get(1).isTrue());
    if (!isRepeat(call, name)) {
      glue.builder().add(defined, evaluator.isCertain());
    }
  }

  /** Code that may not run may be evaluated more often than it runs. */
  private boolean isRepeat(Call call, PartialText text) {
    return !registered.add(new Registration(call.supplierOf(0).span(), text))
        && !evaluator.isCertain();
  }
}
