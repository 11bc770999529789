package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;

/** What one class registers; or, for a file that cannot be read as Java, what it might. */
public final class GlueSource {

  private static final long DEFAULT_ORDER = 10_000;

  private final String path;
  private final String packageName;
  private final String name;
  private final Release release;
  private final GlueBuilder glue = new GlueBuilder();
  private boolean argumentsAreCounted = true;
  private boolean published;

  /** For a file in a language that is not read, where it shows that it may define steps. */
  private Optional<Span> unread = Optional.empty();

  GlueSource(String path, String packageName, String name, Release release) {
    this.path = path;
    this.packageName = packageName;
    this.name = name;
    this.release = release;
  }

  /** What loading some sources registers, with the hooks in Cucumber's order. */
  public static Glue load(List<GlueSource> sources) {
    var all = new GlueBuilder();
    sources.forEach(source -> all.addAll(source.glue));
    sources.stream()
        .flatMap(source -> source.unread.stream())
        .collect(
            Collectors.groupingBy(
                sign -> UnreadGlue.otherLanguageOf(sign.path()).orElseThrow(),
                TreeMap::new,
                Collectors.toList()))
        .forEach((language, files) -> all.add(UnreadGlue.ofLanguage(language, files)));
    return all.build();
  }

  /** The same, with those parameter types of other sources whose names are still free. */
  public static Glue load(List<GlueSource> sources, List<GlueSource> lenders) {
    Glue own = load(sources);
    var types = new ArrayList<>(own.parameterTypes());
    for (GlueSource lender : lenders) {
      for (ParameterType type : lender.glue.sureTypes()) {
        if (types.stream().noneMatch(present -> present.name().equals(type.name()))) {
          types.add(type);
        }
      }
    }
    return own.withParameterTypes(types);
  }

  /**
   * The release that runs these sources. Classes without steps may not show it in their imports.
   */
  public static Release releaseOf(List<GlueSource> sources) {
    return sources.stream()
        .filter(source -> !source.glue.build().definitions().isEmpty())
        .findFirst()
        .map(GlueSource::release)
        .orElse(Release.V8);
  }

  public String path() {
    return path;
  }

  public String packageName() {
    return packageName;
  }

  /** The class's qualified name, or the file's path. */
  public String name() {
    return name;
  }

  Release release() {
    return release;
  }

  /** Whether it defines steps, or might. */
  public boolean hasSteps() {
    Glue built = glue.build();
    return unread.isPresent()
        || !built.definitions().isEmpty()
        || !built.subclasses().isEmpty()
        || built.gaps().stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
  }

  boolean isEmpty() {
    return unread.isEmpty() && glue.build().equals(Glue.NONE);
  }

  Arity arity(int parameters) {
    return argumentsAreCounted ? release.arity(parameters) : Arity.ANY;
  }

  /** Notes that the project has its own code for passing arguments to steps. */
  void leaveArityOpen() {
    argumentsAreCounted = false;
  }

  /** Notes that the class goes into its module's jar, for other suites to use. */
  void markPublished() {
    published = true;
  }

  StepDefinition.Builder definition(Span span, PartialText pattern) {
    return StepDefinition.builder(span, release.pattern(pattern)).published(published);
  }

  /**
   * Adds what an annotation in a source or a class file registers, unless it defines a step.
   *
   * @param elements by name, each value that the annotation gives
   */
  boolean addHookOrType(
      Span span, String annotation, String method, Function<String, List<PartialText>> elements) {
    Function<String, PartialText> value =
        key -> elements.apply(key).stream().findFirst().orElse(PartialText.of(""));
    Hook.Type moment = Conventions.HOOKS.get(annotation);
    if (moment != null) {
      var hook =
          new Hook(
              span, moment, value.apply("name").display(), Tags.ofParts(elements.apply("value")));
      glue.add(hook, NumberUtils.toLong(value.apply("order").display(), DEFAULT_ORDER));
    } else if (annotation.equals("ParameterType")) {
      PartialText given = value.apply("name");
      glue.add(
          new ParameterType(
              span,
              given.display().isEmpty() ? PartialText.of(method) : given,
              List.of(value.apply("value")),
              value.apply("useForSnippets").display().equals("true"),
              value.apply("preferForRegexMatch").display().equals("true")),
          true);
    }
    return moment != null || annotation.equals("ParameterType");
  }

  void markUnread(Span sign) {
    unread = Optional.of(sign);
  }

  GlueBuilder builder() {
    return glue;
  }
}
