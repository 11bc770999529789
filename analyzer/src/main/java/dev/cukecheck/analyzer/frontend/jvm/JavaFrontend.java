package dev.cukecheck.analyzer.frontend.jvm;

import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.config.Settings;
import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.Frontend;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.ClassPathReader;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.CucumberAspects;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueReader;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.LibraryGlue;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.UnreadGlue;
import dev.cukecheck.analyzer.frontend.jvm.java.handler.JavaHandlers;
import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaSources;
import dev.cukecheck.analyzer.frontend.jvm.java.source.Nodes;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.run.JvmExtraction;
import dev.cukecheck.analyzer.frontend.jvm.run.RunnerClass;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the glue and the runners of Cucumber-JVM, in Java and in Kotlin. */
public final class JavaFrontend implements Frontend {
  private static final List<String> SIGNS =
      List.of(
          "io.cucumber.",
          "cucumber.api.",
          "cucumber.annotation.",
          "cucumber.runner.",
          "cucumber.runtime.",
          "\"cucumber",
          "CucumberOptions",
          "CucumberQuarkusTest",
          "CucumberWithSerenity",
          "Given(\"",
          "When(\"",
          "Then(\"");
  private static final Pattern OTHER_FRAMEWORK =
      Pattern.compile("import (?:io\\.kot(?:est\\.core|lintest\\.specs)|org\\.spekframework)\\.");
  private static final Pattern SUPERCLASS =
      Pattern.compile("(?:extends\\s|:)\\s*+(?:[\\w$]++\\.)*+(\\p{javaJavaIdentifierPart}++)");

  @Override
  public Optional<Extraction> extract(Workspace workspace, Settings settings, Remarks remarks) {
    Set<String> selected = new HashSet<>(workspace.definitionCandidates());
    var sources = new JavaSources(workspace);
    List<String> otherLanguages =
        workspace.files().stream()
            .filter(path -> UnreadGlue.otherLanguageOf(path).isPresent())
            .toList();
    List<String> considered =
        Stream.concat(sources.paths().stream(), otherLanguages.stream())
            .filter(selected::contains)
            .sorted()
            .toList();
    boolean hasClassPath = !settings.classpath().isEmpty() || !settings.buildTasks().isEmpty();
    if (considered.isEmpty() && !hasClassPath) {
      return Optional.empty();
    }
    List<CompilationUnit> units = relevantUnits(sources);
    var glue = new ArrayList<>(UnreadGlue.in(sources, otherLanguages));
    var classPaths = new ClassPathReader(remarks::warn);
    CompiledClasses given = classPaths.open(settings.classpath());
    sources.errors().forEach(remarks::fail);
    if (given.isEmpty()
        && settings.buildTasks().isEmpty()
        && units.isEmpty()
        && glue.isEmpty()
        && settings.definitions().isEmpty()) {
      return Optional.empty();
    }
    var project = new JvmProject(workspace, settings, classPaths, remarks);
    var aspects = new CucumberAspects(project, units);
    var handlers = new JavaHandlers(settings.assertionModules());
    glue.addAll(new GlueReader(project, aspects, handlers, selected, remarks).read(units));
    var libraries = new LibraryGlue(project, sources);
    var extraction =
        new JvmExtraction(workspace, project, units, glue, libraries, aspects, considered, remarks);
    sources.errors().forEach(remarks::fail);
    return Optional.of(extraction);
  }

  /** The files that name Cucumber, and those that build on a class which does. */
  private static List<CompilationUnit> relevantUnits(JavaSources sources) {
    var unread = new LinkedHashSet<>(sources.paths());
    var units = new ArrayList<CompilationUnit>();
    Collection<String> signs = SIGNS;
    Set<String> parents = Set.of();
    while (!signs.isEmpty() || !parents.isEmpty()) {
      Collection<String> sought = signs;
      Set<String> extended = parents;
      List<CompilationUnit> found =
          sources.search(
              unread,
              text ->
                  (sought.stream().anyMatch(text::contains) || extendsAny(text, extended))
                      && !isOtherFramework(text));
      found.forEach(unit -> unread.remove(unit.file().path()));
      units.addAll(found);
      List<JavaClass> classes = found.stream().flatMap(unit -> unit.classes().stream()).toList();
      signs =
          names(classes, t -> GlueReader.passesOnGlue(t) || new RunnerClass(t).passesOnOptions());
      parents =
          names(
              classes, t -> !Nodes.hasModifier(t.node(), "final") && GlueReader.hasGlueMethods(t));
    }
    units.sort(Comparator.comparing(unit -> unit.file().path()));
    return units;
  }

  private static Set<String> names(List<JavaClass> classes, Predicate<JavaClass> test) {
    return classes.stream().filter(test).map(JavaClass::name).collect(toSet());
  }

  /** Kotest and Spek have a {@code Given("…") { }} of their own. */
  private static boolean isOtherFramework(String text) {
    return OTHER_FRAMEWORK.matcher(text).find() && !text.contains("cucumber");
  }

  private static boolean extendsAny(String text, Set<String> names) {
    return !names.isEmpty()
        && SUPERCLASS.matcher(text).results().anyMatch(parent -> names.contains(parent.group(1)));
  }
}
