package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaLiterals;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the glue in source files. */
public final class GlueReader {
  private static final Pattern OTHER_LANGUAGE_GLUE =
      Pattern.compile("\\bcucumber\\.(?:api\\.)?(?:java8?|groovy|scala)\\.");
  private static final Pattern ONLY_SCAFFOLDING =
      Pattern.compile("(?:Before|After|Scenario|Status|DataTableType|DocStringType|Default|Hooks)");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*+package\\h++([\\w.`]++)");
  private static final Pattern ANNOTATED_LINE = Pattern.compile("(?m)^\\h*+@");

  private final JvmProject project;
  private final JavaHandlers handlers;
  private final Predicate<String> isSelected;
  private final Consumer<String> warnings;
  private final Map<String, Optional<String>> versions = new HashMap<>();

  /** A reader that warns only of the files that are selected. */
  public GlueReader(
      JvmProject project,
      JavaHandlers handlers,
      Predicate<String> isSelected,
      Consumer<String> warnings) {
    this.project = project;
    this.handlers = handlers;
    this.isSelected = isSelected;
    this.warnings = warnings;
  }

  /** Whether a file that names this class may be glue without naming Cucumber. */
  public static boolean passesOnGlue(JavaClass type) {
    return CucumberApi.isStepAnnotation(type) || !CucumberApi.lambdaLanguages(type).isEmpty();
  }

  public List<GlueSource> read(CompilationUnit unit) {
    String path = unit.file().path();
    var found = new ArrayList<GlueSource>();
    for (JavaClass type : unit.classes()) {
      Release release = Release.of(versionFor(path), CucumberApi.isLegacy(type));
      var glue = new GlueSource(path, unit.packageName(), type.qualifiedName(), release);
      new AnnotatedGlue(glue, handlers, isSelected.test(path) ? warnings : _ -> {}).read(type);
      new ConstructedGlue(type, glue, handlers).read();

      found.add(glue);
    }
    syntaxError(unit).ifPresent(found::add);
    found.removeIf(GlueSource::isEmpty);
    if (!found.isEmpty() && unit.file().text().contains(JavaLiterals.UNDECODED)) {
      warnings.accept(path + " is not UTF-8, so its letters beyond ASCII are unknown");
    }
    return found;
  }

  /** The gap that a Kotlin, Groovy or Scala file leaves, if it may define steps. */
  public static Optional<GlueSource> readOtherLanguage(String path, String text) {
    Matcher use = OTHER_LANGUAGE_GLUE.matcher(text);
    while (use.find()) {
      if (!ONLY_SCAFFOLDING.matcher(text).region(use.end(), text.length()).lookingAt()) {
        Matcher declared = PACKAGE.matcher(text);
        String packageName = declared.find() ? declared.group(1).replace("`", "") : "";
        var glue = new GlueSource(path, packageName, path, Release.V8);
        glue.addUnseen(
            Gap.of(
                Gap.Kind.UNRESOLVED,
                Span.ofLine(path, (int) text.substring(0, use.end()).lines().count()),
                "this file may define steps, and of the JVM's languages only Java is read",
                "Pass a run's stream to `--messages`."));
        return Optional.of(glue);
      }
    }
    return Optional.empty();
  }

  private Optional<String> versionFor(String path) {
    return versions.computeIfAbsent(project.sourceSetOf(path).module(), project::cucumberVersion);
  }

  private static Optional<GlueSource> syntaxError(CompilationUnit unit) {
    SourceFile file = unit.file();
    if (file.errors().isEmpty()) {
      return Optional.empty();
    }
    var glue = new GlueSource(file.path(), unit.packageName(), file.path(), Release.V8);
    Gap gap =
        Gap.of(
            Gap.Kind.SYNTAX_ERROR,
            file.errors().getFirst().span(),
            file.causeOfErrors("this does not parse as Java"),
            "Fix the syntax, or exclude the file.");
    if (unit.classes().stream().noneMatch(GlueReader::passesOnGlue) && errorsStayInMethods(file)) {
      glue.builder().add(gap);
    } else {
      glue.addUnseen(gap);
    }
    return Optional.of(glue);
  }

  /** An error in a method's body hides no annotation, unless the body has swallowed one. */
  private static boolean errorsStayInMethods(SourceFile file) {
    List<SyntaxNode> bodies =
        file.root().outermost(node -> node.is("block")).stream()
            .filter(body -> !ANNOTATED_LINE.matcher(body.text()).find())
            .toList();
    return file.errors().stream()
        .allMatch(e -> bodies.stream().anyMatch(b -> b.start() < e.start() && e.end() < b.end()));
  }
}
