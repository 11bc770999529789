package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaSources;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinNames;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The gaps of files that may be glue and can't be read. */
public final class UnreadGlue {
  public static final String USE_A_RUN = "Pass a run's stream to `--messages`.";

  private static final Map<String, String> LANGUAGES = Map.of("groovy", "Groovy", "scala", "Scala");

  /** A use of Cucumber that is more than a hook, a table type or the running scenario. */
  private static final Pattern STEP_API =
      Pattern.compile(
          "\\bcucumber\\.(?:(?:api\\.)?(?:java8?|groovy|scala)|annotation)\\."
              + "(?!Before|After|Scenario|Status|DataTableType|DocStringType|Default|Hooks|PendingEx)"
              + "|\\bTypeRegistryConfigurer\\b");

  private static final Pattern RUNNER_OPTIONS =
      Pattern.compile("\\b(?:CucumberOptions|ConfigurationParameter)\\b");
  private static final Pattern ANNOTATED_LINE = Pattern.compile("(?m)^\\h*+@");
  private static final Pattern REGISTERING_LINE =
      Pattern.compile("(?m)^\\h*+\\p{Lu}[\\p{L}<>, ]*+\\(\\s*+\"[^\\n]*\"\\s*+\\)\\s*+\\{");

  private UnreadGlue() {}

  /** The JVM language other than Java and Kotlin that a file is written in. */
  public static Optional<String> otherLanguageOf(String path) {
    return Optional.ofNullable(LANGUAGES.get(StringUtils.substringAfterLast(path, '.')));
  }

  /** What the files in other languages, and those saved as UTF-16, leave unknown. */
  public static List<GlueSource> in(JavaSources sources, List<String> otherLanguages) {
    var found = new ArrayList<GlueSource>();
    for (String path : otherLanguages) {
      String text = sources.text(path).orElse("");
      firstLine(STEP_API, path, text)
          .ifPresent(sign -> found.add(GlueSource.ofUnread(KotlinNames.packageOf(text), sign)));
    }
    for (String path : sources.inUtf16()) {
      String ascii = sources.text(path).orElse("").replace("\0", "");
      if (STEP_API.matcher(ascii).find()) {
        String cause = "this file may define steps, and is saved as UTF-16";
        Gap gap =
            Gap.of(Gap.Kind.SYNTAX_ERROR, Span.ofLine(path, 1), cause, "Save it as UTF-8.")
                .hidingDefinitionsOf(PartialText.UNKNOWN);
        found.add(GlueSource.ofGap(KotlinNames.packageOf(ascii), gap));
      }
    }
    return found;
  }

  static Optional<Span> firstLine(Pattern sign, String path, String text) {
    return sign.matcher(text)
        .results()
        .findFirst()
        .map(use -> Span.ofLine(path, (int) text.substring(0, use.end()).lines().count()));
  }

  /** The one gap for all the files of a language that a run loads. */
  static Gap ofLanguage(String language, List<Span> files) {
    String others = files.size() == 1 ? "" : " and " + Words.count(files.size() - 1, "other");
    String cause =
        "this file%s may define steps in %s, which is not read".formatted(others, language);
    return Gap.unresolved(files.getFirst(), cause, USE_A_RUN)
        .hidingDefinitionsOf(PartialText.UNKNOWN);
  }

  /** The gap of a file with syntax errors, unless they can hide nothing that a run depends on. */
  static Optional<Gap> ofSyntax(CompilationUnit unit, boolean hasGlue) {
    SourceFile file = unit.file();
    if (file.errors().isEmpty()) {
      return Optional.empty();
    }
    boolean registersInCode = unit.classes().stream().anyMatch(GlueReader::passesOnGlue);
    boolean onlyBodies = errorsStayInMethods(file);
    boolean mayRegister = hasGlue || registersInCode || STEP_API.matcher(file.text()).find();
    if (!mayRegister && (onlyBodies || !RUNNER_OPTIONS.matcher(file.text()).find())) {
      return Optional.empty();
    }
    Gap gap =
        Gap.of(
            Gap.Kind.SYNTAX_ERROR,
            file.errors().getFirst().span(),
            file.causeOfErrors("this does not parse as " + (unit.isKotlin() ? "Kotlin" : "Java")),
            "Fix the syntax, or exclude the file.");
    return Optional.of(
        (registersInCode ? errorsStayInSteps(file) : onlyBodies)
            ? gap
            : gap.hidingDefinitionsOf(PartialText.UNKNOWN));
  }

  /** An error in a method's body hides no annotation, unless the body has swallowed one. */
  private static boolean errorsStayInMethods(SourceFile file) {
    return errorsStayIn(file, file.root().outermost(node -> node.is("block")), ANNOTATED_LINE);
  }

  /** Nor does one in the braces of a Kotlin step hide a registration, unless they hold one. */
  private static boolean errorsStayInSteps(SourceFile file) {
    Predicate<SyntaxNode> registers =
        node -> node.is("method_invocation") && REGISTERING_LINE.matcher(node.text()).lookingAt();
    List<SyntaxNode> lambdas =
        file.root().outermost(registers).stream()
            .flatMap(call -> call.childrenOf("arguments").stream())
            .filter(argument -> "trailing".equals(argument.fieldName()))
            .toList();
    return errorsStayIn(file, lambdas, REGISTERING_LINE);
  }

  private static boolean errorsStayIn(SourceFile file, List<SyntaxNode> places, Pattern swallowed) {
    List<SyntaxNode> bodies =
        places.stream().filter(body -> !swallowed.matcher(body.text()).find()).toList();
    return file.errors().stream()
        .allMatch(e -> bodies.stream().anyMatch(b -> b.start() < e.start() && e.end() < b.end()));
  }
}
