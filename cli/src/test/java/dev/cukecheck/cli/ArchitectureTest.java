package dev.cukecheck.cli;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cukecheck.analyzer.AnalysisSession;
import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.fix.Changes;
import dev.cukecheck.analyzer.fix.FileChange;
import dev.cukecheck.analyzer.fix.FixOptions;
import dev.cukecheck.analyzer.fix.TextEdit;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.query.StepFilter;
import dev.cukecheck.analyzer.report.Inventory;
import dev.cukecheck.analyzer.report.MatchReport;
import dev.cukecheck.analyzer.report.ReportConsole;
import dev.cukecheck.analyzer.rules.RuleInfo;
import dev.cukecheck.analyzer.runs.CrosscheckReport;
import dev.cukecheck.analyzer.runs.dryrun.DryRun;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.io.File;
import java.net.Socket;
import java.net.URLConnection;
import java.nio.file.Files;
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
            "diagnostics",
            "schema",
            "features",
            "stream",
            "kit",
            "approval",
            "analyzer",
            "lsp",
            "cli")) {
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
        .whereLayer("lsp")
        .mayOnlyAccessLayers("diagnostics", "analyzer")
        .check(PRODUCT);
  }

  @Test
  void onlyTheLanguageServerKnowsItsProtocol() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.cukecheck.lsp")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.eclipse.lsp4j..", "com.google.gson..")
        .check(PRODUCT);
  }

  @Test
  void theLanguageServerKnowsOnlyTheSessionAndItsAnswers() {
    noClasses()
        .that()
        .resideInAPackage("dev.cukecheck.lsp")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.cukecheck.analyzer..")
                .and(not(resideInAPackage("..analyzer.query")))
                .and(
                    not(
                        belongToAnyOf(
                            AnalysisSession.class,
                            Verdict.class,
                            StepPattern.class,
                            Changes.class,
                            FileChange.class,
                            TextEdit.class))))
        .check(PRODUCT);
  }

  @Test
  void theCommandsKnowOnlyTheSessionAndWhatItTakesAndGives() {
    noClasses()
        .that()
        .resideInAPackage("dev.cukecheck.cli..")
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.cukecheck.analyzer..")
                .and(
                    not(
                        belongToAnyOf(
                            AnalysisSession.class,
                            Flags.class,
                            Comparison.class,
                            Verdict.class,
                            ReportConsole.class,
                            RuleInfo.class,
                            Inventory.class,
                            MatchReport.class,
                            StepFilter.class,
                            DryRun.class,
                            FixOptions.class,
                            Changes.class,
                            CrosscheckReport.class))))
        .check(PRODUCT);
  }

  @Test
  void nothingInsideTheAnalyzerCallsTheSession() {
    noClasses()
        .that()
        .resideInAPackage("dev.cukecheck.analyzer.*..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.cukecheck.analyzer")
        .check(PRODUCT);
  }

  @Test
  void theAnalysisReadsFilesOnlyThroughTheWorkspace() {
    noClasses()
        .that()
        .resideInAnyPackage(
            Stream.of("frontend", "assembly", "suite", "pattern", "matching", "similarity", "rules")
                .map(stage -> "..analyzer." + stage + "..")
                .toArray(String[]::new))
        // One unpacks the native parsers, and one reads the jars that the user names.
        .and()
        .resideOutsideOfPackages("..frontend.syntax", "..frontend.jvm.java.compiled")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class, File.class)
        .check(PRODUCT);
  }

  /** So reading a revision can't write it out, in the project or anywhere else. */
  @Test
  void revisionsAreReadWithoutWritingAnyFile() {
    noClasses()
        .that()
        .resideInAnyPackage("..analyzer.gate.git", "..analyzer.source", "dev.cukecheck.analyzer")
        .should()
        .callMethodWhere(
            target(owner(belongToAnyOf(Files.class, File.class)))
                .and(
                    target(
                        nameMatching("(create|write|copy|move|mkdir|newOutput|newBufferedW).*"))))
        .check(PRODUCT);
  }

  @Test
  void theAnalyzerStartsNoProgramAndOpensNoConnection() {
    noClasses()
        .that()
        .resideInAPackage("dev.cukecheck.analyzer..")
        .should()
        .dependOnClassesThat(
            belongToAnyOf(Process.class, ProcessBuilder.class, Socket.class, URLConnection.class)
                .or(resideInAPackage("java.net.http.."))
                .or(resideInAPackage("org.eclipse.jgit.transport..")))
        .check(PRODUCT);
  }

  @Test
  void noStageOfTheAnalyzerUsesALaterOne() {
    List<String> stages =
        Stream.of(
                "source",
                "pattern",
                "suite",
                "frontend",
                "assembly",
                "matching",
                "similarity",
                "rules",
                "runs",
                "gate",
                "fix",
                "query",
                "report")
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
        .and()
        .resideInAPackage("..analyzer..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.foreign")
        .check(PRODUCT);
  }
}
