package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.SuiteRun;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** Sorts step files that no configuration loads by the runner that they are written for. */
record GuessedRuns(Sources sources, ConfigFiles configs, List<SuiteRun> configured) {

  List<SuiteRun> of(String folder, List<String> found) {
    // A file that makes a registrar global under another name must load before those that call it.
    List<String> files =
        found.stream().sorted(Comparator.comparing(file -> !sources.supplies(file))).toList();
    // A helper that one file calls must not count as never called while another is looked at.
    configs.loaders().withImports(files);
    var familyOf = new HashMap<String, Framework>();
    files.forEach(file -> familyOf(file).ifPresent(family -> familyOf.put(file, family)));
    var families = new TreeSet<>(familyOf.values());
    if (families.stream().allMatch(GuessedRuns::importsItsRegistrars)
        && familyOf.size() < files.size()) {
      families.add(Framework.CUCUMBER_JS);
    }
    var runs = new ArrayList<SuiteRun>();
    for (Framework family : families) {
      // A file that shows no runner may serve any that makes its registrars global.
      Predicate<String> serves =
          file ->
              familyOf.containsKey(file)
                  ? familyOf.get(file) == family
                  : !importsItsRegistrars(family);
      runs.add(run(folder, family, files.stream().filter(serves).toList()));
    }
    return runs;
  }

  private SuiteRun run(String folder, Framework family, List<String> files) {
    // Plain Cucumber is also what global registrars count as, so any other sign beats it.
    Optional<Framework> special =
        configs.loaders().frameworksOf(files).stream()
            .filter(each -> each != Framework.CUCUMBER_JS && family(each) == family)
            .min(Comparator.naturalOrder());
    boolean showsRunner =
        files.stream().anyMatch(file -> sources.names(file, Framework.CUCUMBER_JS));
    boolean isCodecept =
        family == Framework.CUCUMBER_JS
            && !showsRunner
            && files.stream().anyMatch(file -> configs.sees(RootPaths.parent(file), "codeceptjs"));
    Predicate<Framework> isAlike =
        own -> showsRunner ? family(own) == family : !importsItsRegistrars(own);
    JsLoaders.RunnerLoader loader =
        configured.stream()
            .filter(run -> RootPaths.isWithin(run.folder(), folder))
            .map(run -> (JsLoaders.RunnerLoader) run.loader())
            .filter(
                own -> special.map(own.framework()::equals).orElse(isAlike.test(own.framework())))
            .findFirst()
            .orElse(configs.loaders().of(special.orElse(isCodecept ? Framework.CODECEPT : family)));
    String name = "the step files in " + (folder.isEmpty() ? "the root" : folder);
    SuiteRun run =
        SuiteRun.guessed(name, folder, loader, files)
            .withFilter(TagOptions.skipping(loader.framework()));
    return family == Framework.CYPRESS ? run.withSteps(namesakes(files)) : run;
  }

  /** Cypress's usual layout: a feature has the files named like it, and those named like none. */
  private Function<String, FileSelection> namesakes(List<String> files) {
    var featureOf = new HashMap<String, String>();
    for (String file : files) {
      RootPaths.upFrom(Scripts.withoutExtension(file)).stream()
          .map(place -> place + ".feature")
          .filter(configs.workspace()::isListed)
          .findFirst()
          .ifPresent(feature -> featureOf.put(file, feature));
    }
    FileSelection all = FileSelection.assumed(files);
    return feature ->
        feature.isEmpty()
            ? all
            : all.only(file -> featureOf.getOrDefault(file, feature).equals(feature));
  }

  private Optional<Framework> familyOf(String file) {
    Optional<Framework> special =
        configs.loaders().frameworksOf(List.of(file)).stream()
            .map(GuessedRuns::family)
            .filter(family -> family != Framework.CUCUMBER_JS)
            .min(Comparator.naturalOrder());
    boolean plain =
        sources.callsRegistrar(file)
            && configs.loaders().withImports(List.of(file)).stream()
                .anyMatch(
                    each ->
                        sources.names(each, Framework.CUCUMBER_JS)
                            || sources.names(each, Framework.WDIO));
    return special.or(() -> Optional.of(Framework.CUCUMBER_JS).filter(_ -> plain));
  }

  /** The runner that stands for all those whose step files can load together. */
  private static Framework family(Framework framework) {
    return switch (framework) {
      case CODECEPT,
          QAVAJS,
          GHERKIN_TESTCAFE,
          UNKNOWN,
          WDIO,
          TSFLOW,
          CUCUMBER_NODE,
          FAKE_CUCUMBER ->
          Framework.CUCUMBER_JS;
      case CYPRESS_LEGACY -> Framework.CYPRESS;
      default -> framework;
    };
  }

  private static boolean importsItsRegistrars(Framework framework) {
    return framework.runner().policy().isInline()
        || framework == Framework.VITEST
        || framework == Framework.QUICKPICKLE;
  }
}
