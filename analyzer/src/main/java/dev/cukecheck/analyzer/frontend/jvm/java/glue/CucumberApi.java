package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.diagnostics.Words;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names under which Cucumber-JVM, now and in the past, takes registrations. */
final class CucumberApi {

  private static final String ANNOTATIONS =
      "(?:io\\.cucumber\\.java|cucumber\\.api\\.java|cucumber\\.annotation)\\.";
  private static final Pattern GENERAL_ANNOTATION = Pattern.compile(ANNOTATIONS + "\\w+");
  private static final Pattern STEP_ANNOTATION =
      Pattern.compile(ANNOTATIONS + "([a-z_]+)\\.([^.]+)");
  private static final Pattern LAMBDA_INTERFACE =
      Pattern.compile("(?:io\\.cucumber|cucumber\\.api)\\.java8\\.(\\w+)");
  private static final Pattern LEGACY_IMPORT =
      Pattern.compile("^cucumber\\.(?:api\\.java|annotation)");

  /** The classes that pass a step's arguments to its method. */
  private static final List<String> ARGUMENT_PASSERS =
      List.of(
          "cucumber.runtime.StepDefinitionMatch",
          "cucumber.runtime.PickleStepDefinitionMatch",
          "cucumber.runner.PickleStepDefinitionMatch",
          "cucumber.runtime.java.JavaStepDefinition",
          "io.cucumber.core.runner.PickleStepDefinitionMatch",
          "io.cucumber.core.runner.CoreStepDefinition",
          "io.cucumber.java.JavaStepDefinition");

  private static final Set<String> STEP_MARKERS =
      Set.of("StepDefinitionAnnotation", "StepDefAnnotation");

  private static final Pattern NOT_IN_NAMES = Pattern.compile("[\\s',!\u00AD’]");

  private CucumberApi() {}

  static boolean isLegacy(String qualifiedName) {
    return LEGACY_IMPORT.matcher(qualifiedName).find();
  }

  /** The copies under the root of Cucumber's classes that count a step's arguments. */
  static Stream<JavaClass> argumentPassersNear(JavaClass type) {
    return ARGUMENT_PASSERS.stream().flatMap(name -> type.resolve(name).stream());
  }

  /** Whether an annotation is one of those that belong to no language, such as a hook. */
  static boolean isGeneral(String qualifiedName) {
    return GENERAL_ANNOTATION.matcher(qualifiedName).matches();
  }

  /**
   * The keyword of one of Cucumber's own step annotations.
   *
   * @param isSure whether this name is meant. Keywords come and go between versions, so that is
   *     proof enough.
   */
  static Optional<Keyword> keywordOfAnnotation(String qualifiedName, boolean isSure) {
    Matcher name = STEP_ANNOTATION.matcher(qualifiedName);
    return name.matches()
        ? keywordOf(name.group(1), name.group(2))
            .or(() -> isSure ? Optional.of(Keyword.ANY) : Optional.empty())
        : Optional.empty();
  }

  /** Whether the subtypes of this type register their steps as they are constructed. */
  static boolean registersInCode(String qualifiedName) {
    return lambdaLanguageOf(qualifiedName).isPresent() || qualifiedName.endsWith(".scala.ScalaDsl");
  }

  /** The keyword of an annotation that defines a step. */
  static Optional<Keyword> keywordOf(Annotation annotation) {
    List<String> meanings = annotation.meanings();
    for (String meaning : meanings) {
      boolean isSure = meanings.size() == 1 || meaning.equals(annotation.name());
      Optional<Keyword> keyword = keywordOfAnnotation(meaning, isSure);
      if (keyword.isPresent()) {
        return keyword;
      }
    }
    Optional<JavaClass> type = annotation.owner().resolve(annotation.name());
    return type.filter(CucumberApi::isStepAnnotation).map(_ -> Keyword.ANY);
  }

  /** Whether this is a project's own annotation that Cucumber takes for a step's. */
  static boolean isStepAnnotation(JavaClass type) {
    return type.annotations().stream().anyMatch(meta -> isStepMarker(meta.name()));
  }

  static boolean isStepMarker(String annotation) {
    return STEP_MARKERS.contains(Nodes.simpleName(annotation));
  }

  /** The keyword that a name stands for in a language, which is named as its package is. */
  static Optional<Keyword> keywordOf(String language, String name) {
    var roles = new ArrayList<Keyword>();
    BiConsumer<String, Keyword> visitor =
        (word, role) -> {
          if (Words.composed(NOT_IN_NAMES.matcher(word).replaceAll("")).equals(name)) {
            roles.add(role);
          }
        };
    dialect(language).ifPresent(dialect -> Conventions.forEachKeyword(dialect, visitor));
    return roles.stream().findFirst();
  }

  /** The languages whose lambda interfaces a class implements; none unless it is lambda glue. */
  static List<String> lambdaLanguages(JavaClass type) {
    List<String> declared =
        supertypesOf(type).flatMap(name -> lambdaLanguageOf(name).stream()).toList();
    return declared.isEmpty() && inheritsKeywordsUnseen(type) ? List.of("en") : declared;
  }

  private static Optional<String> lambdaLanguageOf(String supertype) {
    return Optional.of(LAMBDA_INTERFACE.matcher(supertype))
        .filter(Matcher::matches)
        .map(name -> name.group(1).toLowerCase(Locale.ROOT))
        .filter(language -> language.equals("lambdaglue") || dialect(language).isPresent());
  }

  /** A supertype from a jar may implement {@code En}, which then shows only in the calls. */
  private static boolean inheritsKeywordsUnseen(JavaClass type) {
    return !isKotlinSpec(type)
        && type.lineage().stream()
            .anyMatch(t -> t.supertypeNames().stream().anyMatch(n -> t.resolve(n).isEmpty()))
        && !type.node().outermost(node -> isLambdaStep(node, type)).isEmpty();
  }

  /** The classes of Kotest and Spek have a {@code Given("…") { }} of their own. */
  private static boolean isKotlinSpec(JavaClass type) {
    return type.unit().isKotlin()
        && supertypesOf(type).anyMatch(name -> name.endsWith("Spec") || name.endsWith("Spek"));
  }

  private static boolean isLambdaStep(SyntaxNode node, JavaClass owner) {
    if (!node.is("method_invocation") || node.field("object") != null) {
      return false;
    }
    String name = node.textOf("name");
    List<SyntaxNode> arguments = node.childrenOf("arguments");
    return Conventions.KEYWORDS.containsKey(name)
        && arguments.size() == 2
        && arguments.getLast().is("lambda_expression")
        && !owner.unit().imports(name)
        && owner.visibleMethods(name).isEmpty();
  }

  static boolean configuresTypes(JavaClass type) {
    return supertypesOf(type).anyMatch(CucumberApi::isTypeConfigurer);
  }

  static boolean isTypeConfigurer(String qualifiedName) {
    return qualifiedName.endsWith(".api.TypeRegistryConfigurer");
  }

  private static Stream<String> supertypesOf(JavaClass type) {
    return type.lineage().stream()
        .flatMap(t -> t.supertypeNames().stream().flatMap(n -> t.unit().meaningsOf(n).stream()));
  }

  private static Optional<GherkinDialect> dialect(String language) {
    return GherkinDialects.getDialect(language)
        .or(
            () ->
                GherkinDialects.getDialects().stream()
                    .filter(d -> d.getLanguage().replace('-', '_').equalsIgnoreCase(language))
                    .findFirst());
  }
}
