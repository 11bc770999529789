package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The AspectJ pointcuts with which a project changes how Cucumber reads or matches steps. */
public final class CucumberAspects {
  /** Advice on events or on the step methods themselves only reports, and is not meant. */
  private static final Pattern POINTCUT =
      Pattern.compile(
          "(?m)^[ \\t]*+@(?:Around|Pointcut)\\([^\\n]{0,200}?"
              + "\\b(?:cucumber\\.(?:runner|runtime|core)|gherkin)\\.[\\w.]{0,80}?"
              + "(?:Glue|Match|Feature|Parser|Compiler)");

  private final JvmProject project;
  private final List<Span> pointcuts;

  public CucumberAspects(JvmProject project, List<CompilationUnit> units) {
    this.project = project;
    pointcuts = units.stream().flatMap(unit -> firstIn(unit).stream()).toList();
  }

  /** The gap of a scope with this glue. An aspect may rewrite any step, or put others in. */
  Optional<Gap> gapFor(List<GlueSource> glue) {
    String cause = "this aspect changes how Cucumber reads or matches steps";
    String remedy = "If it leaves the steps as they are written, add its file to `exclude`.";
    return glue.stream()
        .filter(_ -> !pointcuts.isEmpty())
        .flatMap(source -> seenFrom(project.sourceSetOf(source.path())).stream())
        .findFirst()
        .map(span -> Gap.unresolved(span, cause, remedy))
        .map(gap -> gap.hidingDefinitionsOf(PartialText.UNKNOWN).hidingUses(PartialText.UNKNOWN));
  }

  /** The first of them on the class path of a source set. */
  Optional<Span> seenFrom(SourceSet home) {
    return pointcuts.stream().filter(span -> project.isOnClassPath(span.path(), home)).findFirst();
  }

  private static Optional<Span> firstIn(CompilationUnit unit) {
    String text = unit.file().text();
    return text.contains("org.aspectj")
        ? UnreadGlue.firstLine(POINTCUT, unit.file().path(), text)
        : Optional.empty();
  }
}
