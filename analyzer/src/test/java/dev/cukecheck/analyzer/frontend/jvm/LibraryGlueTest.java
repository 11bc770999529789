package dev.cukecheck.analyzer.frontend.jvm;

import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.JAVA;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.STEPS;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.glue;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.pom;
import static dev.cukecheck.analyzer.frontend.jvm.JavaSuite.runner;
import static java.lang.classfile.ClassFile.ACC_ABSTRACT;
import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.config.BuildTask;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.lang.classfile.Annotation;
import java.lang.classfile.AnnotationElement;
import java.lang.classfile.AnnotationValue;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.attribute.RuntimeVisibleAnnotationsAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryGlueTest {
  private static final String GIVEN = "io.cucumber.java.en.Given";

  @TempDir Path folder;

  private final TestSuite suite =
      new TestSuite()
          .file(STEPS, glue("zoo", "an owl"))
          .file(
              JAVA + "zoo/RunTest.java",
              runner("zoo", "RunTest", "features = \"features\", glue = {\"zoo\", \"farm\"}"))
          .steps("an owl", "a cow", "a unicorn");

  @Test
  void aJarInTheGlueDefinesStepsThatAreNeverUnused() throws IOException {
    use(
        jar(
            "farm.jar",
            Map.of(
                "farm/barn/Steps", steps("farm.barn.Steps", "a cow", "a hen", "a  hen"),
                "farmer/Steps", steps("farmer.Steps", "a unicorn"))));
    assertThat(suite.analyze().faults())
        .map(fault -> fault.finding().primary().span().place())
        .containsExactly("features/test.feature:5");
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void aChoiceOfSourceFilesKeepsThem() throws IOException {
    use(jar("farm.jar", Map.of("farm/Steps", steps("farm.Steps", "a cow"))));
    suite.settings(settings -> settings.definitions(List.of("**/*.java")));
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
  }

  @Test
  void typesHooksRepeatedAndCustomAnnotationsAreRead() throws IOException {
    Annotation repeated =
        Annotation.of(
            ClassDesc.of(GIVEN + "$Givens"),
            AnnotationElement.ofArray(
                "value",
                AnnotationValue.ofAnnotation(annotation(GIVEN, "a {beast}")),
                AnnotationValue.ofAnnotation(annotation(GIVEN, "a herd"))));
    byte[] steps =
        type(
            "farm.Steps",
            type -> {
              method(type, "beast", annotation("io.cucumber.java.ParameterType", "cow|hen"));
              method(type, "open", annotation("io.cucumber.java.Before", "@barn"));
              method(type, "see", repeated);
              method(type, "plough", annotation("farm.Step", "a field"));
            });
    byte[] custom =
        type(
            "farm.Step",
            type ->
                type.with(
                    RuntimeVisibleAnnotationsAttribute.of(
                        Annotation.of(ClassDesc.of("io.cucumber.java.StepDefinitionAnnotation")))));
    use(jar("farm.jar", Map.of("farm/Steps", steps, "farm/Step", custom)));
    assertThat(suite.patterns()).containsOnly("an owl", "a {beast}", "a herd", "a field");
    assertThat(suite.places("undefined-step")).containsExactly("features/test.feature:5");
    assertThat(suite.analyze().context().matches().scopes().getFirst().scope().glue().hooks())
        .map(hook -> hook.tagExpression().display())
        .containsExactly("@barn");
  }

  @Test
  void sourcesHideTheirCompiledClassesAndEarlierEntriesLaterOnes() throws IOException {
    Files.createDirectories(folder.resolve("classes/zoo"));
    Files.createDirectories(folder.resolve("classes/farm"));
    Files.write(folder.resolve("classes/zoo/Steps.class"), steps("zoo.Steps", "a stale owl"));
    Files.write(folder.resolve("classes/farm/Steps.class"), steps("farm.Steps", "a cow"));
    jar("farm.jar", Map.of("farm/Steps", steps("farm.Steps", "a unicorn")));
    suite.settings(settings -> settings.classpath(List.of(folder + "/classes", folder + "/*")));
    assertThat(suite.patterns()).containsOnly("an owl", "a cow");
  }

  @Test
  void cucumbersJarTellsTheVersion() throws IOException {
    use(jar("cucumber-core-6.11.0.jar", Map.of("farm/Steps", steps("farm.Steps", "a ([a-z]+)"))));
    assertThat(suite.places("undefined-step")).isEmpty();
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void lambdaGlueIsAGap() throws IOException {
    byte[] base =
        type(
            "tools.Base",
            type ->
                type.withFlags(ACC_PUBLIC | ACC_ABSTRACT)
                    .withInterfaceSymbols(ClassDesc.of("io.cucumber.java8.En")));
    byte[] steps = type("farm.Steps", type -> type.withSuperclass(ClassDesc.of("tools.Base")));
    use(jar("farm.jar", Map.of("farm/Steps", steps)), jar("tools.jar", Map.of("tools/Base", base)));
    assertThat(suite.gaps()).singleElement().asString().contains("farm.jar!/farm/Steps.class");
    assertThat(suite.places("undefined-step")).isEmpty();
  }

  @Test
  void aDamagedClassIsAGapOnlyInTheGlue() throws IOException {
    use(jar("farm.jar", Map.of("farm/Steps", new byte[] {1}, "town/Hall", new byte[] {2})));
    assertThat(suite.gaps()).singleElement().asString().contains("farm/Steps.class", "damaged");
  }

  @Test
  void aMissingOrDamagedJarStopsTheCheck() throws IOException {
    use(folder.resolve("farm.jar"));
    assertThatThrownBy(suite::analyze)
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContainingAll("farm.jar", "does not exist");
    Files.writeString(folder.resolve("farm.jar"), "<html>Not found</html>");
    assertThatThrownBy(suite::analyze).hasMessageContainingAll("farm.jar", "damaged");
  }

  @Test
  void aPackageThatIsFoundNowhereIsNamed() throws IOException {
    suite.file(JAVA + "zoo/farm/Hay.java", "package zoo.farm; class Hay {}");
    assertThat(suite.gaps()).singleElement().asString().contains("`farm` is not under the root");
    use(jar("town.jar", Map.of("town/Steps", steps("town.Steps", "a cow"))));
    assertThat(suite.gaps()).singleElement().asString().contains("nor on the class path");
  }

  @Test
  void aDependencyThatWasReadIsNoGap() throws IOException {
    suite.file("pom.xml", pom("zoo", "farm:farm-steps:1.0"));
    use(jar("farm-steps-1.0.jar", Map.of("farm/Steps", steps("farm.Steps", "a cow"))));
    assertThat(suite.gaps()).isEmpty();
  }

  @Test
  void eachModuleSeesOnlyItsOwnJars() throws IOException {
    var modules = new TestSuite();
    var tasks = new ArrayList<BuildTask>();
    for (String name : List.of("cow", "hen")) {
      modules
          .file(name + "/" + STEPS, glue("zoo", "an owl"))
          .file(name + "/" + JAVA + "zoo/RunTest.java", runner("zoo", "RunTest", ""))
          .file(
              name + "/src/test/resources/zoo/a.feature",
              JavaSuite.feature("an owl", "a cow", "a hen"));
      Path jar = jar(name + ".jar", Map.of("zoo/Farm", steps("zoo.Farm", "a " + name)));
      tasks.add(JavaSuite.buildTask(name, List.of(), List.of(jar.toString()), List.of(), Map.of()));
    }
    modules.settings(settings -> settings.buildTasks(tasks));
    assertThat(modules.places("undefined-step"))
        .containsExactly(
            "cow/src/test/resources/zoo/a.feature:5", "hen/src/test/resources/zoo/a.feature:4");
  }

  private void use(Path... entries) {
    suite.settings(settings -> settings.classpath(Stream.of(entries).map(Path::toString).toList()));
  }

  private Path jar(String name, Map<String, byte[]> classes) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (Map.Entry<String, byte[]> type : classes.entrySet()) {
        out.putNextEntry(new ZipEntry(type.getKey() + ".class"));
        out.write(type.getValue());
      }
    }
    return folder.resolve(name);
  }

  private static byte[] steps(String name, String... patterns) {
    return type(
        name,
        type -> {
          for (int i = 0; i < patterns.length; i++) {
            method(type, "step" + i, annotation(GIVEN, patterns[i]));
          }
        });
  }

  private static byte[] type(String name, Consumer<ClassBuilder> content) {
    return ClassFile.of().build(ClassDesc.of(name), content);
  }

  private static void method(ClassBuilder type, String name, Annotation annotation) {
    type.withMethod(
        name,
        ConstantDescs.MTD_void,
        ACC_PUBLIC,
        method ->
            method
                .with(RuntimeVisibleAnnotationsAttribute.of(annotation))
                .withCode(CodeBuilder::return_));
  }

  private static Annotation annotation(String type, String value) {
    return Annotation.of(ClassDesc.of(type), AnnotationElement.ofString("value", value));
  }
}
