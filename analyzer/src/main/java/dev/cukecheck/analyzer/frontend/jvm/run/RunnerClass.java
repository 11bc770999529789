package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.eval.Value;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.Tags;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A class that may start Cucumber: under JUnit 4 or TestNG, or as a JUnit Platform suite. */
public final class RunnerClass {
  private static final Set<String> BASE_CLASSES =
      Set.of("AbstractTestNGCucumberTests", "CucumberQuarkusTest");
  private static final Map<String, String> KEY_CONSTANTS =
      Map.of(
          "GLUE_PROPERTY_NAME", RunProperties.GLUE,
          "FEATURES_PROPERTY_NAME", RunProperties.FEATURES,
          "FILTER_TAGS_PROPERTY_NAME", RunProperties.TAGS);

  private final JavaClass type;

  /** Its own and inherited annotations, and those within and upon them; the nearest first. */
  private final List<Annotation> annotations = new ArrayList<>();

  public RunnerClass(JavaClass type) {
    this.type = type;
    var carriers = new ArrayList<>(type.lineage());
    for (int i = 0; i < carriers.size(); i++) {
      for (Annotation annotation : carriers.get(i).annotations()) {
        annotations.add(annotation);
        annotations.addAll(annotation.nested());
        carriers
            .get(i)
            .resolve(annotation.name())
            .filter(composed -> !carriers.contains(composed))
            .ifPresent(carriers::add);
      }
    }
  }

  /** Whether a file that names this class may hold a runner without naming Cucumber. */
  public boolean passesOnOptions() {
    return !type.isInstantiable() && (isSuite() || isClassic());
  }

  Optional<RunOptions> run(SourceSet home, RunProperties properties) {
    if (!type.isInstantiable()) {
      return Optional.empty();
    }
    if (isSuite()) {
      return Optional.of(suite(home, properties));
    }
    return isClassic() ? Optional.of(classic(home, properties)) : Optional.empty();
  }

  private boolean isSuite() {
    return has("Cucumber")
        || values("IncludeEngines", "value").contains(PartialText.of("cucumber"))
        || (has("Suite")
            && parameters().keySet().stream().anyMatch(k -> k.startsWith("cucumber.")));
  }

  private boolean isClassic() {
    String runner = named("RunWith").map(a -> a.node().text()).findFirst().orElse("");
    boolean extendsBase =
        type.lineage().stream()
            .flatMap(ancestor -> ancestor.supertypeNames().stream())
            .anyMatch(name -> BASE_CLASSES.contains(Nodes.simpleName(name)));
    return !runner.contains("Karate")
        && (has("CucumberOptions") || runner.contains("Cucumber") || extendsBase);
  }

  /** Options add up along the superclasses, and default to the class's own package. */
  private RunOptions classic(SourceSet home, RunProperties properties) {
    String options = has("Options") ? "Options" : "CucumberOptions";
    var glue = new ArrayList<>(values(options, "glue"));
    if (glue.isEmpty()) {
      glue.add(PartialText.of(type.unit().packageName()));
    }
    glue.addAll(values(options, "extraGlue"));
    List<PartialText> features = values(options, "features");
    PartialText tags =
        named(options)
            .flatMap(annotation -> Evaluator.element(annotation, "tags").stream())
            .map(Tags::expression)
            .findFirst()
            .orElse(PartialText.of(""));
    boolean hasTags = !tags.equals(PartialText.of(""));
    return new RunOptions(
        type.name(),
        span(),
        home,
        glue,
        features.isEmpty() ? List.of(ownPackage()) : features,
        properties.filter(
            home,
            hasTags
                ? tags
                : properties.read(RunProperties.CUCUMBER_FILE, home).get(RunProperties.TAGS)));
  }

  private RunOptions suite(SourceSet home, RunProperties properties) {
    var options = new HashMap<>(properties.read(RunProperties.PLATFORM_FILE, home));
    for (PartialText resource : values("ConfigurationParametersResource", "value")) {
      options.putAll(properties.read(resource.display().replaceFirst("^/", ""), home));
    }
    options.putAll(parameters());
    PartialText tags = options.get(RunProperties.TAGS);
    // A suite's own parameter beats the system properties of the build.
    ScenarioFilter own =
        parameters().containsKey(RunProperties.TAGS)
            ? RunProperties.selecting(tags)
            : properties.filter(home, tags);
    ScenarioFilter ofJUnit =
        RunProperties.selecting(
            Tags.ofSuite(values("IncludeTags", "value"), values("ExcludeTags", "value")));
    PartialText classpath = PartialText.of(RunOptions.CLASSPATH);
    List<PartialText> selected =
        Stream.of(
                values("SelectClasspathResource", "value").stream().map(classpath::concat),
                values("SelectPackages", "value").stream().map(RunnerClass::packageFolder),
                values("SelectDirectories", "value").stream(),
                values("SelectFile", "value").stream(),
                values("SelectUris", "value").stream(),
                named("Cucumber").map(_ -> ownPackage()))
            .flatMap(selectors -> selectors)
            .toList();
    return RunProperties.run(type.name(), span(), home, options, selected, own.and(ofJUnit));
  }

  private Map<String, PartialText> parameters() {
    var parameters = new HashMap<String, PartialText>();
    for (Annotation parameter : named("ConfigurationParameter").toList()) {
      String written = parameter.element("key").map(SyntaxNode::text).orElse("");
      parameters.putIfAbsent(
          KEY_CONSTANTS.getOrDefault(Nodes.simpleName(written), text(parameter, "key").display()),
          text(parameter, "value"));
    }
    return parameters;
  }

  private PartialText ownPackage() {
    return packageFolder(PartialText.of(type.unit().packageName()));
  }

  private Span span() {
    return annotations.stream()
        .filter(annotation -> annotation.owner().equals(type))
        .map(annotation -> annotation.node().span())
        .findFirst()
        .orElseGet(() -> Span.ofLine(type.path(), type.node().span().line()));
  }

  private boolean has(String annotation) {
    return named(annotation).findAny().isPresent();
  }

  private Stream<Annotation> named(String name) {
    return annotations.stream().filter(annotation -> annotation.simpleName().equals(name));
  }

  private List<PartialText> values(String annotation, String element) {
    return named(annotation)
        .flatMap(found -> Evaluator.element(found, element).stream())
        .flatMap(value -> value.asList().stream())
        .map(Value::asText)
        .toList();
  }

  private static PartialText text(Annotation annotation, String element) {
    return Evaluator.element(annotation, element).orElse(Value.unknown()).asText();
  }

  private static PartialText packageFolder(PartialText name) {
    return name.isKnown()
        ? PartialText.of(RunOptions.CLASSPATH + name.display().replace('.', '/'))
        : name;
  }
}
