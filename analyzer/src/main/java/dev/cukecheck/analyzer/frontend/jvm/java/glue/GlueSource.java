package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.kit.Conventions;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.Arity;
import dev.cukecheck.analyzer.suite.Gap;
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
import org.apache.commons.lang3.math.NumberUtils;

/**
 * What one class registers; or, for a file that cannot be read as Java, what it might.
 *
 * @param name the class's qualified name, or the file's path
 * @param published whether the class goes into its module's jar, for other suites to use
 * @param countsArguments false where the project has its own code for passing arguments to steps
 * @param unread for a file in a language that is not read, where it shows that it may define steps
 */
public record GlueSource(
    String path,
    String packageName,
    String name,
    Release release,
    boolean published,
    boolean countsArguments,
    Optional<Span> unread,
    GlueBuilder builder) {
  private static final long DEFAULT_ORDER = 10_000;

  GlueSource(String path, String packageName, String name, Release release) {
    this(path, packageName, name, release, false, true, Optional.empty(), new GlueBuilder());
  }

  static GlueSource ofGap(String packageName, Gap gap) {
    var glue = new GlueSource(gap.span().path(), packageName, gap.span().path(), Release.V8);
    glue.builder.add(gap);
    return glue;
  }

  static GlueSource ofUnread(String packageName, Span sign) {
    String path = sign.path();
    return new GlueSource(
        path, packageName, path, Release.V8, false, true, Optional.of(sign), new GlueBuilder());
  }

  /**
   * What loading some sources registers, with the hooks in Cucumber's order.
   *
   * @param lenders other sources, whose parameter types are added where their names are still free
   */
  public static GlueLoader.Loaded load(
      List<GlueSource> sources, List<GlueSource> lenders, CucumberAspects aspects) {
    var all = new GlueBuilder();
    sources.forEach(source -> all.addAll(source.builder));
    sources.stream()
        .flatMap(source -> source.unread.stream())
        .collect(
            groupingBy(
                sign -> UnreadGlue.otherLanguageOf(sign.path()).orElseThrow(),
                TreeMap::new,
                toList()))
        .forEach((language, files) -> all.add(UnreadGlue.ofLanguage(language, files)));
    aspects.gapFor(sources).ifPresent(all::add);
    Glue own = all.build();
    var types = new ArrayList<>(own.parameterTypes());
    for (GlueSource lender : lenders) {
      for (ParameterType type : lender.builder.sureTypes()) {
        if (types.stream().noneMatch(present -> present.name().equals(type.name()))) {
          types.add(type);
        }
      }
    }
    // Classes without steps may not show the release in their imports.
    Release release =
        sources.stream()
            .filter(source -> !source.definitions().isEmpty())
            .findFirst()
            .map(GlueSource::release)
            .orElse(Release.V8);
    return new GlueLoader.Loaded(release.runner(), own.withParameterTypes(types));
  }

  public List<StepDefinition> definitions() {
    return builder.build().definitions();
  }

  /** Whether it defines steps, or might. */
  public boolean hasSteps() {
    Glue built = builder.build();
    return unread.isPresent()
        || !built.definitions().isEmpty()
        || !built.subclasses().isEmpty()
        || built.gaps().stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
  }

  boolean isEmpty() {
    return unread.isEmpty() && builder.build().equals(Glue.NONE);
  }

  /** Whether Cucumber loads a class or method of this access. */
  boolean accepts(boolean isPublic) {
    return isPublic || release == Release.V8;
  }

  Arity arity(int parameters) {
    return countsArguments ? release.arity(parameters) : Arity.ANY;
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
              span,
              moment,
              value.apply("name").display(),
              Tags.expression(elements.apply("value")));
      builder.add(hook, NumberUtils.toLong(value.apply("order").display(), DEFAULT_ORDER));
    } else if (annotation.equals("ParameterType")) {
      PartialText given = value.apply("name");
      builder.add(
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
}
