package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledAnnotation;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClass;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaSources;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the glue in the classes of each class path. Sources under the root hide them. */
public final class LibraryGlue {

  private record Search(CompiledClasses classes, String packageName) {}

  private final JvmProject project;
  private final JavaSources sources;
  private final Map<Search, List<GlueSource>> bySearch = new HashMap<>();
  private final Map<String, GlueSource> byPlace = new HashMap<>();

  public LibraryGlue(JvmProject project, JavaSources sources) {
    this.project = project;
    this.sources = sources;
  }

  /** The glue in a package and below it, on a source set's class path. */
  public List<GlueSource> within(String packageName, SourceSet home) {
    CompiledClasses classes = project.compiledClassesOf(home);
    Optional<String> version = project.cucumberVersion(home.module());
    return bySearch.computeIfAbsent(
        new Search(classes, packageName),
        _ ->
            classes.readPackage(packageName).stream()
                .map(found -> read(found, classes, version))
                .filter(
                    glue ->
                        !glue.isEmpty()
                            && !sources.declares(StringUtils.substringBefore(glue.name(), '$')))
                .map(glue -> byPlace.computeIfAbsent(glue.path(), _ -> glue))
                .toList());
  }

  /** The paths of the glue that has been found so far. They are no files under the root. */
  public Set<String> paths() {
    return byPlace.keySet();
  }

  public List<GlueSource> at(String path) {
    return Optional.ofNullable(byPlace.get(path)).stream().toList();
  }

  private static GlueSource read(
      CompiledClasses.Found file, CompiledClasses classes, Optional<String> version) {
    String name = file.name();
    Optional<CompiledClass> type = file.type();
    boolean legacy =
        type.stream()
            .flatMap(found -> found.methods().stream())
            .flatMap(method -> method.annotations().stream())
            .anyMatch(annotation -> CucumberApi.isLegacy(annotation.type()));

    var glue =
        new GlueSource(file.place(), Nodes.qualifier(name), name, Release.of(version, legacy));
    if (type.isEmpty()) {
      glue.builder()
          .mayDefine(
              Span.ofLine(glue.path(), 1),
              "this class file is damaged, or was compiled for a later Java than "
                  + Runtime.version().feature(),
              "Build or download it again, or pass a run's stream to `--messages`.");
    } else if (type.get().isInstantiable() && glue.accepts(type.get().isPublic())) {
      for (CompiledClass.Method method : type.get().methods()) {
        if (glue.accepts(method.isPublic())) {
          method.annotations().forEach(annotation -> register(annotation, method, glue, classes));
        }
      }
      Function<String, Stream<String>> parents =
          each -> classes.find(each).stream().flatMap(found -> found.supertypes().stream());
      noteRegisteringCode(Reachable.from(List.of(name), parents), glue);
    }
    return glue;
  }

  private static void register(
      CompiledAnnotation annotation,
      CompiledClass.Method method,
      GlueSource glue,
      CompiledClasses classes) {
    Span span = Span.ofLine(glue.path(), method.line());
    List<PartialText> value = annotation.values("value");
    if (CucumberApi.isGeneral(annotation.type())) {
      glue.addHookOrType(
          span, Nodes.simpleName(annotation.type()), method.name(), annotation::values);
    } else if (!value.isEmpty()) {
      CucumberApi.keywordOfAnnotation(annotation.type(), true)
          .or(
              () ->
                  classes
                      .find(annotation.type())
                      .filter(LibraryGlue::isStepAnnotation)
                      .map(_ -> Keyword.ANY))
          .map(keyword -> glue.definition(span, value.getFirst()).keyword(keyword))
          .ifPresent(definition -> glue.builder().add(definition.fromLibrary(true).build()));
    }
  }

  private static boolean isStepAnnotation(CompiledClass type) {
    return type.annotations().stream().anyMatch(meta -> CucumberApi.isStepMarker(meta.type()));
  }

  /** What a constructor or a configurer registers would show only if its code were run. */
  private static void noteRegisteringCode(Set<String> lineage, GlueSource glue) {
    Span span = Span.ofLine(glue.path(), 1);
    if (lineage.stream().anyMatch(CucumberApi::registersInCode)) {
      glue.builder()
          .mayDefine(
              span,
              "`%s` registers its steps in compiled code".formatted(glue.name()),
              UnreadGlue.USE_A_RUN);
    }
    if (lineage.stream().anyMatch(CucumberApi::isTypeConfigurer)) {
      PartialText any = PartialText.UNKNOWN;
      glue.builder().add(new ParameterType(span, any, List.of(any), true, false), true);
    }
  }
}
