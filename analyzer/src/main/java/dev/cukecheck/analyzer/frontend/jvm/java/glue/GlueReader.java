package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaLiterals;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the glue in source files. */
public final class GlueReader {
  private final JvmProject project;
  private final CucumberAspects aspects;
  private final JavaHandlers handlers;
  private final Set<String> selected;
  private final Remarks remarks;
  private final UnreachedSteps unreached = new UnreachedSteps();
  private final Map<SourceSet, Boolean> passesOwnArguments = new HashMap<>();

  /** A reader that warns only of the files that are selected. */
  public GlueReader(
      JvmProject project,
      CucumberAspects aspects,
      JavaHandlers handlers,
      Set<String> selected,
      Remarks remarks) {
    this.project = project;
    this.aspects = aspects;
    this.handlers = handlers;
    this.selected = selected;
    this.remarks = remarks;
  }

  /** Whether a file that names this class may be glue without naming Cucumber. */
  public static boolean passesOnGlue(JavaClass type) {
    return CucumberApi.isStepAnnotation(type) || !CucumberApi.lambdaLanguages(type).isEmpty();
  }

  /** Whether a class declares or inherits a method that Cucumber registers. */
  public static boolean hasGlueMethods(JavaClass type) {
    return type.lineage().stream()
        .flatMap(ancestor -> ancestor.members("method_declaration").stream())
        .anyMatch(method -> !AnnotatedGlue.registrationsOn(method).isEmpty());
  }

  public List<GlueSource> read(List<CompilationUnit> units) {
    var found = new ArrayList<GlueSource>();
    units.forEach(unit -> found.addAll(read(unit)));
    // What Kotlin files may register besides shows only when all classes have been constructed.
    for (CompilationUnit unit : units) {
      if (unit.isKotlin()) {
        found.addAll(unreached.in(unit, releaseFor(unit, Stream.of(unit))));
      }
    }
    return found;
  }

  private List<GlueSource> read(CompilationUnit unit) {
    String path = unit.file().path();
    var found = new ArrayList<GlueSource>();
    for (JavaClass type : unit.classes()) {
      var glue =
          new GlueSource(
              path,
              unit.packageName(),
              type.qualifiedName(),
              releaseFor(unit, type.lineage().stream().map(JavaClass::unit)),
              project.sourceSetOf(path).name().equals("main"),
              !replacesArgumentPassing(type),
              Optional.empty(),
              new GlueBuilder());
      new AnnotatedGlue(glue, handlers, selected.contains(path) ? remarks::warn : _ -> {})
          .read(type);
      new ConstructedGlue(type, glue, handlers, unreached).read();

      found.add(glue);
    }
    found.removeIf(GlueSource::isEmpty);
    UnreadGlue.ofSyntax(unit, found.stream().anyMatch(GlueSource::hasSteps))
        .ifPresent(gap -> found.add(GlueSource.ofGap(unit.packageName(), gap)));
    if (!found.isEmpty() && unit.file().text().contains(JavaLiterals.UNDECODED)) {
      remarks.warn(path + " is not UTF-8, so its letters beyond ASCII are unknown");
    }
    return found;
  }

  /** The release that the build names for a file, unless the imports of these say otherwise. */
  private Release releaseFor(CompilationUnit unit, Stream<CompilationUnit> importers) {
    boolean legacyImports =
        importers.flatMap(CompilationUnit::importedNames).anyMatch(CucumberApi::isLegacy);
    String module = project.sourceSetOf(unit.file().path()).module();
    return Release.of(project.cucumberVersion(module), legacyImports);
  }

  /** A project's own class comes before Cucumber's of the same name on the class path. */
  private boolean replacesArgumentPassing(JavaClass type) {
    return passesOwnArguments.computeIfAbsent(
        project.sourceSetOf(type.path()),
        home ->
            aspects.seenFrom(home).isPresent()
                || CucumberApi.argumentPassersNear(type)
                    .anyMatch(copy -> project.isOnClassPath(copy.path(), home)));
  }
}
