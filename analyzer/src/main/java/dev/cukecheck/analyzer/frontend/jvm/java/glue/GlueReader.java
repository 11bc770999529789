package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaLiterals;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinNames;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
        boolean legacy = unit.importedNames().anyMatch(CucumberApi::isLegacy);
        found.addAll(unreached.in(unit, releaseFor(unit, legacy)));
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
              releaseFor(unit, CucumberApi.isLegacy(type)),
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
        .ifPresent(gap -> found.add(ofGap(unit.packageName(), gap)));
    if (!found.isEmpty() && unit.file().text().contains(JavaLiterals.UNDECODED)) {
      remarks.warn(path + " is not UTF-8, so its letters beyond ASCII are unknown");
    }
    return found;
  }

  /** What a Groovy or Scala file leaves unknown, if it may define steps. */
  public static Optional<GlueSource> readOtherLanguage(String path, String text) {
    return UnreadGlue.stepApiIn(path, text)
        .map(sign -> GlueSource.ofUnread(KotlinNames.packageOf(text), sign));
  }

  /** The gap of a file that was saved as UTF-16, if it may define steps. */
  public static Optional<GlueSource> readUtf16(String path, String text) {
    String ascii = text.replace("\0", "");
    String cause = "this file may define steps, and is saved as UTF-16";
    Gap gap =
        Gap.of(Gap.Kind.SYNTAX_ERROR, Span.ofLine(path, 1), cause, "Save it as UTF-8.")
            .hidingDefinitionsOf(PartialText.UNKNOWN);
    return UnreadGlue.stepApiIn(path, ascii).map(_ -> ofGap(KotlinNames.packageOf(ascii), gap));
  }

  private static GlueSource ofGap(String packageName, Gap gap) {
    String path = gap.span().path();
    var glue = new GlueSource(path, packageName, path, Release.V8);
    glue.builder().add(gap);
    return glue;
  }

  private Release releaseFor(CompilationUnit unit, boolean legacyImports) {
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
                    .map(copy -> project.sourceSetOf(copy.path()))
                    .anyMatch(set -> project.classPathOf(home).contains(set)));
  }
}
