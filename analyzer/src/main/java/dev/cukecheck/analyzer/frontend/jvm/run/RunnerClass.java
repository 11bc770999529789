package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.java.eval.Evaluator;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.Tags;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Annotation;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.jvm.project.PlatformTags;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.run.Options.Option;
import dev.cukecheck.analyzer.frontend.jvm.run.Overrides.Layer;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A class that may start Cucumber: under JUnit 4 or TestNG, or as a JUnit Platform suite. */
public final class RunnerClass {
  private static final Set<String> BASE_CLASSES =
      Set.of("AbstractTestNGCucumberTests", "CucumberQuarkusTest");
  private static final Set<String> SKIPS = Set.of("Ignore", "Disabled");
  private static final Pattern STANDARD_RUNNER =
      Pattern.compile("\\bCucumber(?:WithSerenity)?(?:\\.|::)class");

  private final JavaClass type;

  /** Its own and inherited annotations, and those within and upon them; the nearest first. */
  private final List<Annotation> annotations = new ArrayList<>();

  /** The text of its {@code @RunWith}, as Java writes it; empty if it has none. */
  private final String runWith;

  public RunnerClass(JavaClass type) {
    this.type = type;
    for (JavaClass carrier : Reachable.from(type.lineage(), RunnerClass::annotationTypes)) {
      for (Annotation annotation : carrier.annotations()) {
        annotations.add(annotation);
        annotations.addAll(annotation.nested());
      }
    }
    runWith = named("RunWith").map(a -> a.node().text()).findFirst().orElse("").replace("::", ".");
  }

  private static Stream<JavaClass> annotationTypes(JavaClass type) {
    return type.annotations().stream().flatMap(one -> type.resolve(one.name()).stream());
  }

  /** Whether a file that names this class may hold a runner without naming Cucumber. */
  public boolean passesOnOptions() {
    return !type.isInstantiable() && (isSuite() || isClassic());
  }

  /**
   * The ways in which it is run.
   *
   * @param units the files that may set system properties for it
   */
  List<RunOptions> runs(
      SourceSet home, RunProperties properties, Overrides overrides, List<CompilationUnit> units) {
    if (!type.isInstantiable() || !(isSuite() || isClassic())) {
      return List.of();
    }
    List<Layer> layers =
        isSuite()
            ? suites(home, properties, overrides)
            : classic(home, properties, overrides, units);
    var runs = new ArrayList<RunOptions>();
    for (Layer layer : layers) {
      var filters = new ArrayList<>(properties.commandLineFilters(home));
      filters.add(isSkipped() ? (_, _) -> false : layer.options().filter().and(suiteFilter()));
      String name = layer.name().isEmpty() ? type.name() : type.name() + " in " + layer.name();
      runs.add(
          new RunOptions(
              name, span(), home, layer.profile(), layer.options(), ScenarioFilter.anyOf(filters)));
    }
    return runs;
  }

  /** Whether Cucumber's own code starts it, so that its options mean what they say. */
  boolean isStandard() {
    return !isSkipped()
        && !isMember()
        && (isSuite()
            || named("RunWith").anyMatch(a -> STANDARD_RUNNER.matcher(a.node().text()).find())
            || extendsBase());
  }

  /** A member class is as a rule the fixture of some test, and Maven does not run it. */
  boolean isMember() {
    return !type.unit().file().root().children().contains(type.node());
  }

  boolean isSkipped() {
    return type.annotations().stream().map(Annotation::simpleName).anyMatch(SKIPS::contains);
  }

  private boolean isSuite() {
    return has("Cucumber")
        || values("IncludeEngines").contains(PartialText.of("cucumber"))
        || (has("Suite")
            && parameters().keySet().stream().anyMatch(k -> k.startsWith("cucumber.")));
  }

  private boolean isClassic() {
    return !runWith.contains("Karate")
        && (has("CucumberOptions") || runWith.contains("Cucumber") || extendsBase());
  }

  private boolean extendsBase() {
    return type.lineage().stream()
        .flatMap(ancestor -> ancestor.supertypeNames().stream())
        .anyMatch(name -> BASE_CLASSES.contains(Nodes.simpleName(name)));
  }

  /** Options add up along the superclasses, and default to the class's own package. */
  private List<Layer> classic(
      SourceSet home, RunProperties properties, Overrides overrides, List<CompilationUnit> units) {
    String annotation = has("Options") ? "Options" : "CucumberOptions";
    var glue = new ArrayList<>(values(annotation, "glue"));
    var classes = new ArrayList<>(classNames(annotation, "glue[CG]lasses"));
    boolean statesGlue = !glue.isEmpty() || !classes.isEmpty();
    if (!statesGlue) {
      glue.add(PartialText.of(type.unit().packageName()));
    }
    glue.addAll(values(annotation, "extraGlue"));
    classes.addAll(classNames(annotation, "extraGlue[CG]lasses"));
    List<PartialText> features = values(annotation, "features");
    List<PartialText> tags =
        named(annotation)
            .map(found -> Tags.expression(Evaluator.texts(found, "tags")))
            .filter(expression -> !expression.equals(PartialText.of("")))
            .toList();
    Map<String, String> file = properties.read(RunProperties.CUCUMBER_FILE, home);
    Options own =
        Options.ofProperties(file, false)
            .with(Option.GLUE, glue)
            .with(Option.GLUE_CLASSES, classes)
            .with(
                Option.GLUE_INCLUDED_CLASS_NAME_PATTERN,
                values(annotation, "includedGlueClassNamePatterns"))
            .with(
                Option.GLUE_EXCLUDED_CLASS_NAME_PATTERN,
                values(annotation, "excludedGlueClassNamePatterns"))
            .with(Option.FEATURES, features.isEmpty() ? List.of(ownPackage()) : features)
            .with(Option.FILTER_TAGS, tags);
    // Before version 5, the file's command line beat the annotation.
    Options legacy =
        Options.ofProperties(
            Map.of(Options.LEGACY, file.getOrDefault(Options.LEGACY, "")),
            overrides.predates(5, home));
    List<CompilationUnit> helpers =
        units.stream().filter(unit -> unit.classes().stream().anyMatch(this::runsFirst)).toList();
    return withGlueIfNeeded(
            overrides.ofClassic(type, home, helpers), statesGlue || legacy.namesGlue())
        .map(layer -> Layer.plain(own.under(legacy)).under(layer))
        .toList();
  }

  /** Whether a class's code runs before Cucumber does, and so may set system properties. */
  private boolean runsFirst(JavaClass other) {
    return type.lineage().contains(other) || runWith.contains("(" + other.name() + ".");
  }

  /** A suite's own parameters beat those of the build, and these beat the properties file. */
  private List<Layer> suites(SourceSet home, RunProperties properties, Overrides overrides) {
    var parameters = new HashMap<String, String>();
    for (PartialText resource : values("ConfigurationParametersResource")) {
      parameters.putAll(properties.read(resource.display().replaceFirst("^/", ""), home));
    }
    parameters.putAll(parameters());
    Options own = Options.ofProperties(parameters, false);
    PartialText classpath = PartialText.of(RunOptions.CLASSPATH);
    List<PartialText> selected =
        Stream.of(
                values("SelectClasspathResource").stream().map(classpath::concat),
                values("SelectPackages").stream().map(RunnerClass::packageFolder),
                values("SelectDirectories").stream(),
                values("SelectFile").stream(),
                values("SelectUris").stream(),
                named("Cucumber").map(_ -> ownPackage()))
            .flatMap(selectors -> selectors)
            .toList();
    Options weakest =
        Options.NONE
            .with(Option.FEATURES, selected)
            .under(Options.ofProperties(properties.read(RunProperties.PLATFORM_FILE, home), false));
    return withGlueIfNeeded(overrides.ofSuite(type, home), weakest.under(own).namesGlue())
        .map(layer -> Layer.plain(weakest).under(layer).under(Layer.plain(own)))
        .toList();
  }

  private ScenarioFilter suiteFilter() {
    return isSuite()
        ? new PlatformTags(marked("IncludeTags"), marked("ExcludeTags")).filter()
        : ScenarioFilter.ALL;
  }

  private List<String> marked(String annotation) {
    return values(annotation).stream().map(PartialText::marked).toList();
  }

  /** A runner that names no glue, where some task does, is not meant to be run without one. */
  private static Stream<Layer> withGlueIfNeeded(List<Layer> layers, boolean statesGlue) {
    List<Layer> withGlue = layers.stream().filter(layer -> layer.options().namesGlue()).toList();
    return (statesGlue || withGlue.isEmpty() ? layers : withGlue).stream();
  }

  private Map<String, String> parameters() {
    var parameters = new HashMap<String, String>();
    for (Annotation parameter : named("ConfigurationParameter").toList()) {
      String constant = Nodes.simpleName(parameter.element("key").map(SyntaxNode::text).orElse(""));
      parameters.putIfAbsent(
          Stream.of(Option.values())
              .filter(key -> constant.equals(key.name() + "_PROPERTY_NAME"))
              .map(key -> key.property)
              .findFirst()
              .orElseGet(() -> Evaluator.text(parameter, "key").display()),
          Evaluator.text(parameter, "value").marked());
    }
    return parameters;
  }

  /** The classes given for the elements that a regex matches: 8.1 misspells them. */
  private List<PartialText> classNames(String annotation, String elements) {
    var names = new ArrayList<PartialText>();
    for (Annotation found : named(annotation).toList()) {
      found.node().childrenOf("arguments").stream()
          .filter(pair -> pair.textOf("key").matches(elements))
          .flatMap(pair -> pair.outermost(node -> node.is("class_literal")).stream())
          .map(literal -> Nodes.dotted(literal.children().getFirst()))
          .forEach(name -> names.add(PartialText.of(found.owner().meaningsOf(name).getFirst())));
    }
    return names;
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

  private List<PartialText> values(String annotation) {
    return values(annotation, "value");
  }

  private List<PartialText> values(String annotation, String element) {
    return named(annotation).flatMap(found -> Evaluator.texts(found, element).stream()).toList();
  }

  private static PartialText packageFolder(PartialText name) {
    return name.isKnown()
        ? PartialText.of(RunOptions.CLASSPATH + name.display().replace('.', '/'))
        : name;
  }
}
