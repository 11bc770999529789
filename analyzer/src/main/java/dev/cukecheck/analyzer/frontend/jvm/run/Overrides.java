package dev.cukecheck.analyzer.frontend.jvm.run;

import dev.cukecheck.analyzer.frontend.jvm.java.source.CompilationUnit;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaClass;
import dev.cukecheck.analyzer.frontend.jvm.project.BuildFile;
import dev.cukecheck.analyzer.frontend.jvm.project.JvmProject;
import dev.cukecheck.analyzer.frontend.jvm.project.PropertySettings;
import dev.cukecheck.analyzer.frontend.jvm.project.SourceSet;
import dev.cukecheck.analyzer.frontend.jvm.project.TestTask;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The options that come to a runner class from outside: the build, TestNG's suites, and code. */
final class Overrides {

  /**
   * The options of one way to start a runner.
   *
   * @param name empty for a plain build
   * @param isOptional whether a plain build does without them
   */
  record Layer(String name, String profile, boolean isOptional, Options options) {
    static Layer plain(Options options) {
      return new Layer("", "", false, options);
    }

    Layer under(Layer stronger) {
      return new Layer(
          (name + " " + stronger.name).strip(),
          stronger.profile.isEmpty() ? profile : stronger.profile,
          isOptional || stronger.isOptional,
          options.under(stronger.options));
    }
  }

  private static final Pattern SCRIPT =
      Pattern.compile(
          "(?:\\.(?:bat|cmd|ps1|ya?ml)|(?<!\\bbuild)\\.gradle(?:\\.kts)?|Dockerfile|Jenkinsfile[^/]*+|package\\.json)$");
  private static final Pattern CODE = Pattern.compile("\\.(?:java|kt|groovy|scala|properties)$");
  private static final Pattern GLUE_OPTION = Pattern.compile("(?i)--glue|cucumber[._]glue");

  /** The ways to give Cucumber features, other than the annotations that are read. */
  private static final Pattern PICKS_FEATURES =
      Pattern.compile(
          "cucumber\\.(?:features|options|companion)|CUCUMBER_(?:FEATURES|OPTIONS)|FEATURES_PROPERTY_NAME"
              + "|cli\\.Main|ConsoleLauncher|LauncherFactory|@Select\\(|cucable|cucumber-jvm-parallel");

  private static final Pattern NAMES_FEATURES =
      Pattern.compile("@(?:CucumberOptions|Select(?:ClasspathResource|Directories|File))\\b");

  /** A build that handles features at all may copy them. In prose, the word follows another. */
  private static final Pattern FEATURES_IN_BUILD = Pattern.compile("(?<!\\w )feature");

  private record TestNgSuite(String path, XmlElement root) {}

  private final Workspace workspace;
  private final JvmProject project;
  private final Map<Pattern, Boolean> inScripts = new HashMap<>();
  private final Map<String, List<TestNgSuite>> suitesByModule = new HashMap<>();

  Overrides(Workspace workspace, JvmProject project) {
    this.workspace = workspace;
    this.project = project;
  }

  /** Whether a module's Cucumber may be older than a major version. */
  boolean predates(int major, SourceSet home) {
    String version = project.cucumberVersion(home.module()).orElse("");
    return NumberUtils.toInt(StringUtils.substringBefore(version, ".")) < major;
  }

  /** Whether a build, a script or a CI job speaks of glue, which it may pass to a runner. */
  boolean mayPassGlue(SourceSet home) {
    return isPassed(GLUE_OPTION, home, "glue", "GLUE");
  }

  /**
   * Whether anything but a module's runners speaks of picking features: its build, its code, or a
   * script.
   *
   * @param runners the files whose annotations were read
   */
  boolean mayPassFeatures(SourceSet home, Set<String> runners) {
    return isInBuild(FEATURES_IN_BUILD, home)
        || isPassed(PICKS_FEATURES, home, "cucumber", "CUCUMBER", "ConsoleLauncher")
        || workspace.filesUnder(home.module()).stream()
            .filter(path -> CODE.matcher(path).find() && project.isOnClassPath(path, home))
            .anyMatch(path -> picksFeatures(path, runners.contains(path)))
        || RootPaths.upFrom(home.module()).stream()
            .anyMatch(folder -> picksFeatures(RootPaths.join(folder, ".mvn/maven.config"), false));
  }

  private boolean picksFeatures(String path, boolean isRead) {
    return workspace
        .textIfReadable(path)
        .filter(text -> text.contains("ucumber") || text.contains("junit.platform"))
        .filter(
            PICKS_FEATURES.asPredicate().or(text -> !isRead && NAMES_FEATURES.matcher(text).find()))
        .isPresent();
  }

  /** Only the scripts that hold one of the words are searched. */
  private boolean isPassed(Pattern option, SourceSet home, String... words) {
    return isInBuild(option, home)
        || inScripts.computeIfAbsent(
            option,
            _ ->
                Stream.of(words)
                    .flatMap(
                        word ->
                            ShellScripts.mentioning(workspace, word, SCRIPT.asPredicate()).stream())
                    .map(ShellScripts.Line::text)
                    .anyMatch(option.asPredicate()));
  }

  private boolean isInBuild(Pattern option, SourceSet home) {
    return project.buildFilesOf(home.module()).stream()
        .map(BuildFile::text)
        .anyMatch(option.asPredicate());
  }

  /** For the JUnit Platform, whose own parameters beat system properties. */
  List<Layer> ofSuite(JavaClass runner, SourceSet home) {
    return ofBuild(
        runner,
        home,
        task ->
            Options.ofProperties(task.systemProperties(), false).under(Options.ofPlatform(task)));
  }

  /** For JUnit 4 and TestNG: a suite file, then the environment, then system properties. */
  List<Layer> ofClassic(JavaClass runner, SourceSet home, List<CompilationUnit> helpers) {
    boolean legacy = predates(6, home);
    var inCode = new HashMap<String, String>();
    helpers.forEach(unit -> inCode.putAll(PropertySettings.in(unit.file().text())));
    Layer code = Layer.plain(Options.ofProperties(inCode, legacy));
    List<Layer> builds = ofBuild(runner, home, task -> Options.ofTask(task, legacy));
    return withPlain(Options.NONE, ofTestNg(runner, home)).stream()
        .flatMap(suite -> builds.stream().map(build -> suite.under(build).under(code)))
        .toList();
  }

  private List<Layer> ofBuild(JavaClass runner, SourceSet home, Function<TestTask, Options> read) {
    return withPlain(
        read.apply(project.plainTask()),
        project.testTasksOf(home).stream()
            .filter(task -> task.runs(runner.qualifiedName()))
            .map(
                task -> new Layer(task.name(), task.profile(), task.isOptional(), read.apply(task)))
            .toList());
  }

  /** The layers that differ, and the plain one unless a plain build has its own. */
  private static List<Layer> withPlain(Options plain, List<Layer> layers) {
    var all = new ArrayList<Layer>();
    if (layers.stream().allMatch(Layer::isOptional)) {
      all.add(Layer.plain(plain));
    }
    for (Layer layer : layers) {
      if (all.stream().noneMatch(other -> other.options().equals(layer.options()))) {
        all.add(layer);
      }
    }
    return all;
  }

  private List<Layer> ofTestNg(JavaClass runner, SourceSet home) {
    var layers = new ArrayList<Layer>();
    for (TestNgSuite suite : suitesByModule.computeIfAbsent(home.module(), this::suitesIn)) {
      boolean isBuilt = buildMentions(home.module(), RootPaths.name(suite.path()));
      for (XmlElement test : suite.root().at("test").filter(t -> lists(t, runner)).toList()) {
        var parameters = new HashMap<String, String>();
        Stream.concat(suite.root().at("parameter"), test.at("parameter"))
            .forEach(each -> parameters.put(each.attribute("name"), each.attribute("value")));
        Options options = Options.ofProperties(parameters, false);
        String name = options.equals(Options.NONE) ? "" : test.attribute("name");
        layers.add(new Layer(name, "", !isBuilt, options));
      }
    }
    return layers;
  }

  private static boolean lists(XmlElement test, JavaClass runner) {
    String own = runner.unit().packageName();
    return test.at("classes/class")
            .anyMatch(listed -> listed.attribute("name").equals(runner.qualifiedName()))
        || test.at("packages/package")
            .map(listed -> listed.attribute("name"))
            .anyMatch(
                name ->
                    name.endsWith(".*")
                        ? (own + ".").startsWith(StringUtils.chop(name))
                        : own.equals(name));
  }

  private boolean buildMentions(String module, String word) {
    return project.buildFilesOf(module).stream().anyMatch(file -> file.text().contains(word));
  }

  private List<TestNgSuite> suitesIn(String module) {
    var suites = new ArrayList<TestNgSuite>();
    if (buildMentions(module, "testng")) {
      for (String path : workspace.filesUnder(module)) {
        String text = path.endsWith(".xml") ? workspace.textIfReadable(path).orElse("") : "";
        try {
          if (text.contains("<suite")) {
            suites.add(new TestNgSuite(path, XmlElement.parse(text).getFirst()));
          }
        } catch (XMLStreamException _) {
          // TestNG can run nothing from this file either.
        }
      }
    }
    return suites;
  }
}
