package dev.cukecheck.analyzer.frontend.jvm.run;

import static dev.cukecheck.analyzer.frontend.jvm.run.GlueFinder.isWithin;
import static java.util.stream.Collectors.toSet;

import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.jvm.java.compiled.CompiledClasses;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.GlueSource;
import dev.cukecheck.analyzer.frontend.jvm.java.glue.UnreadGlue;
import dev.cukecheck.analyzer.frontend.jvm.project.ClassPath;
import dev.cukecheck.analyzer.frontend.jvm.project.Dependency;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Judges whether a run's glue may lie in a jar, or in sources that were not read. */
final class UnseenGlue {
  /** Frameworks that are named as glue for their hooks, and define no steps. */
  private static final Pattern FRAMEWORK =
      Pattern.compile(
          "(?:io\\.cucumber|cucumber\\.(?:api|runtime)|info\\.cukes|net\\.serenity-?bdd|net\\.thucydides"
              + "|io\\.qameta|io\\.quarkiverse)\\b.*");

  /** Groups of widely used libraries, none of which has steps. */
  private static final Pattern GENERAL_LIBRARY =
      Pattern.compile(
          "(?:junit|log4j|commons|javax|jakarta|mysql|ch\\.qos|tech\\.grasshopper|net\\.masterthought"
              + "|org\\.(?:junit|testng|seleniumhq|assertj|hamcrest|mockito|springframework|slf4j|json"
              + "|projectlombok|awaitility|testcontainers|postgresql|aspectj|picocontainer|yaml"
              + "|apache\\.(?:commons|logging|poi|httpcomponents|maven))"
              + "|com\\.(?:fasterxml|google\\.(?:code|guava|inject)|aventstack|codeborne|h2database"
              + "|microsoft\\.playwright|github\\.javafaker)"
              + "|io\\.(?:rest-assured|appium|github\\.bonigarcia))\\b.*");

  private static final Pattern STEP_LIBRARY = Pattern.compile("(?i)step|glue|cucumber|cukes|bdd");
  private static final Pattern HARNESS =
      Pattern.compile(
          "(?i)step|glue|cucumber|cukes|bdd|test|e2e|qa|automation|framework|common|core");
  private static final Pattern TOOL =
      Pattern.compile("(?i)report|plugin|adapter|agent|formatter|parallel|runner|listener|extent");
  private static final Pattern JVM_SOURCE = Pattern.compile(".*\\.(?:java|kt|groovy|scala)");

  private static final String BACKENDS =
      "resources/META-INF/services/io.cucumber.core.backend.BackendProviderService";

  private static final String BRING_JAR =
      "Pass its jar to `--classpath`, or analyze a folder that holds its sources too.";

  /** Marks a folder of sources whose package could start at any of its names. */
  private static final String ANY_ROOT = "**";

  /** Hosts of many unrelated projects, whose names tell nothing about who owns a package. */
  private static final Pattern HOST =
      Pattern.compile("^(?:org\\.(?:apache|eclipse)|(?:com|io)\\.github|[^.]++)\\.");

  private final Workspace workspace;
  private final JvmProject project;
  private final List<GlueSource> all;
  private final Set<String> sourceFolders;

  /** One cause is one gap, at the first place that shows it. */
  private final Map<String, Missing> byReason = new HashMap<>();

  UnseenGlue(Workspace workspace, JvmProject project, List<GlueSource> all) {
    this.workspace = workspace;
    this.project = project;
    this.all = all;
    sourceFolders =
        workspace.files().stream()
            .filter(JVM_SOURCE.asMatchPredicate())
            .map(
                path ->
                    project
                        .resourceName(path)
                        .map(name -> "/" + RootPaths.parent(name) + "/")
                        .orElse(ANY_ROOT + "/" + RootPaths.parent(path) + "/"))
            .collect(toSet());
  }

  /** A backend that the tests install finds steps in its own way. */
  Optional<Missing> inOwnBackend(SourceSet home) {
    String path = RootPaths.join(home.module(), "src/" + home.name() + "/" + BACKENDS);
    String reason = "this installs a backend, which may define steps in any way";
    return workspace.isListed(path)
        ? Optional.of(Missing.outOfReach(Span.ofLine(path, 1), reason, UnreadGlue.USE_A_RUN))
        : Optional.empty();
  }

  /**
   * The modules of the build that were not found, unless compiled classes stand for them.
   *
   * @param hasSteps whether the run has steps under the root; then most modules are what it tests
   */
  Optional<Missing> inLostModules(
      ClassPath classPath, CompiledClasses classes, RunOptions run, boolean hasSteps) {
    // Another module would hardly add to a package that is named after this one.
    String home = run.home().module();
    String own =
        "."
            + (home.isEmpty()
                ? workspace.root().toAbsolutePath().normalize().getFileName()
                : RootPaths.name(home))
            + ".";
    boolean isOwnGlue =
        hasSteps && run.packages().stream().allMatch(name -> (name + ".").contains(own));
    List<Dependency> lost =
        classPath.libraries().stream()
            .filter(library -> project.isLostModule(library) && classes.isEmpty())
            .filter(module -> !hasNoSteps(module.group()))
            .filter(module -> !isOwnGlue || STEP_LIBRARY.matcher(module.artifact()).find())
            .filter(
                module ->
                    !hasSteps
                        || module.isForTests()
                        || module.withTests()
                        || HARNESS.matcher(module.artifact()).find())
            .toList();
    List<String> names =
        lost.stream().map(module -> "`" + module.artifact() + "`").distinct().toList();
    String reason =
        (names.size() == 1 ? "the module %s was" : "the modules %s were")
                .formatted(String.join(", ", names))
            + " not found under the root";
    return lost.stream().findFirst().map(first -> unseen(first.span(), reason, BRING_JAR));
  }

  /** The dependencies that look as if they added steps to a package. */
  List<Missing> inStepLibraries(ClassPath classPath, CompiledClasses classes, String name) {
    return classPath.libraries().stream()
        .filter(library -> maySupply(library, name) && !classes.hasArtifact(library.artifact()))
        .filter(library -> !project.isLostModule(library) || !classes.isEmpty())
        .map(
            library ->
                unseen(
                    library.span(),
                    "`%s` may define steps, and its sources are not under the root"
                        .formatted(library.artifact()),
                    BRING_JAR))
        .toList();
  }

  Missing notFound(RunOptions run, String name) {
    String where =
        project.compiledClassesOf(run.home()).isEmpty()
            ? "not under the root"
            : "neither under the root nor on the class path";
    return unseen(
        run.span(),
        "the glue `%s` is %s".formatted(name, where),
        "Correct the name if it is wrong. " + BRING_JAR);
  }

  /** Whether a package without glue among the sources may be in a jar, or in files not read. */
  boolean liesElsewhere(String name, SourceSet home) {
    String folder = "/" + name.replace('.', '/') + "/";
    boolean isPath = name.isEmpty() || name.startsWith("src.");
    // Outside a source folder, a package could start at any name of a path.
    boolean hasSourcesWithoutGlue =
        all.stream().noneMatch(source -> isWithin(source.packageName(), name))
            && sourceFolders.stream()
                .anyMatch(
                    f -> f.startsWith(folder) || (f.startsWith(ANY_ROOT) && f.contains(folder)));
    return !isPath
        && !FRAMEWORK.matcher(name).matches()
        && (hasSkippedSources(home, folder) || (!hasSourcesWithoutGlue && mayBeInAJar(name, home)));
  }

  private boolean hasSkippedSources(SourceSet home, String folder) {
    return workspace.skipped().stream()
        .map(Skipped::path)
        .filter(path -> project.isOnClassPath(path + "/", home))
        .filter(path -> JVM_SOURCE.matcher(path).matches() || !RootPaths.name(path).contains("."))
        .flatMap(path -> project.resourceName(path + "/").stream())
        .anyMatch(name -> folder.startsWith("/" + name) || ("/" + name).startsWith(folder));
  }

  /** A package of the project's own organisation can only be in a jar of that organisation. */
  private boolean mayBeInAJar(String name, SourceSet home) {
    ClassPath classPath = project.classPathOf(home);
    String owner = ownerOf(name);
    boolean isOwn =
        !owner.isEmpty()
            && all.stream().anyMatch(glue -> ownerOf(glue.packageName()).equals(owner));
    return !classPath.isExact()
        || all.stream().anyMatch(glue -> isWithin(glue.packageName(), name))
        || classPath.libraries().stream()
            .filter(library -> !hasNoSteps(library.group()))
            .anyMatch(
                library ->
                    !isOwn
                        || Set.of("", owner).contains(ownerOf(library.group()))
                        || HARNESS.matcher(library.artifact()).find());
  }

  /** The organisation in a name such as {@code com.acme.shop}; empty in any other. */
  private static String ownerOf(String name) {
    Matcher host = HOST.matcher(name);
    return host.find() && name.matches("[a-z]{2,3}\\..*")
        ? StringUtils.substringBefore(name.substring(host.end()), ".")
        : "";
  }

  private static boolean hasNoSteps(String group) {
    return FRAMEWORK.matcher(group).matches() || GENERAL_LIBRARY.matcher(group).matches();
  }

  /** A library's packages start with its group as a rule, and its name tells what it is for. */
  private static boolean maySupply(Dependency library, String glue) {
    return STEP_LIBRARY.matcher(library.artifact()).find()
        && !TOOL.matcher(library.artifact()).find()
        && !FRAMEWORK.matcher(library.group()).matches()
        && (isWithin(library.group(), glue) || isWithin(glue, library.group()));
  }

  private Missing unseen(Span span, String reason, String remedy) {
    return byReason.computeIfAbsent(reason, _ -> Missing.outOfReach(span, reason, remedy));
  }
}
