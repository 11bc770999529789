package dev.cukecheck.cli;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.cukecheck");

  @Test
  void modulesDependOneWay() {
    var modules = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String module :
        List.of(
            "diagnostics", "schema", "features", "stream", "kit", "approval", "analyzer", "cli")) {
      modules = modules.layer(module).definedBy("dev.cukecheck." + module + "..");
    }
    modules
        .whereLayer("diagnostics")
        .mayNotAccessAnyLayer()
        .whereLayer("schema")
        .mayOnlyAccessLayers("diagnostics")
        .whereLayer("features")
        .mayOnlyAccessLayers("diagnostics")
        .whereLayer("kit")
        .mayOnlyAccessLayers("diagnostics")
        .whereLayer("stream")
        .mayOnlyAccessLayers("diagnostics", "schema", "features")
        .whereLayer("approval")
        .mayOnlyAccessLayers("diagnostics", "schema", "stream", "kit")
        .whereLayer("analyzer")
        .mayOnlyAccessLayers("diagnostics", "schema", "features", "stream")
        .check(PRODUCT);
  }

  @Test
  void noStageOfTheAnalyzerUsesALaterOne() {
    List<String> stages =
        Stream.of("source", "frontend", "assembly", "matching", "rules", "gate", "report")
            .map(stage -> "dev.cukecheck.analyzer." + stage + "..")
            .toList();
    for (int i = 1; i < stages.size(); i++) {
      noClasses()
          .that()
          .resideInAPackage(stages.get(i - 1))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(stages.subList(i, stages.size()).toArray(String[]::new))
          .check(PRODUCT);
    }
  }

  @Test
  void frontendsKnowNothingOfEachOther() {
    slices()
        .matching("dev.cukecheck.analyzer.frontend.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(alwaysTrue(), resideInAPackage("..frontend.syntax"))
        .ignoreDependency(alwaysTrue(), resideInAPackage("..frontend.kit"))
        .check(PRODUCT);
  }

  @Test
  void theModelAndTheRulesKnowNoLanguage() {
    noClasses()
        .that()
        .resideInAnyPackage("..analyzer.suite..", "..analyzer.matching..", "..analyzer.rules..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..analyzer.frontend..")
        .check(PRODUCT);
  }

  @Test
  void treeSitterStaysInTheSyntaxPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..analyzer.frontend.syntax")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.github.treesitter..")
        .check(PRODUCT);
  }
}
