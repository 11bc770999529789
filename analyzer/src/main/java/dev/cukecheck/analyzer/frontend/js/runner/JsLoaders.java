package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.GlueLoader;
import dev.cukecheck.analyzer.frontend.Remarks;
import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.resolve.DataFiles;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Pickles;
import dev.cukecheck.analyzer.pattern.EarlyExpressions;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.MatchPolicy;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.Runner;
import dev.cukecheck.analyzer.suite.SharedList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Loads scripts as each runner does. */
final class JsLoaders {
  /** These bring their own behaviour to a project that is configured like Cucumber's. */
  private static final List<Framework> CONFIGURED_LIKE_CUCUMBER =
      List.of(
          Framework.TSFLOW, Framework.CUCUMBER_NODE, Framework.QAVAJS, Framework.GHERKIN_TESTCAFE);

  private final JsProgram program;
  private final Sources sources;
  private final DataFiles data;
  private final Remarks remarks;
  private final Map<List<String>, Glue> calls = new HashMap<>();
  private final Map<SharedList.Part<String>, List<String>> parseableParts = new HashMap<>();
  private final Map<SharedList.Part<String>, Glue> unreadParts = new HashMap<>();

  JsLoaders(JsProgram program, Sources sources, DataFiles data, Remarks remarks) {
    this.data = data;
    this.program = program;
    this.sources = sources;
    this.remarks = remarks;
  }

  /**
   * One runner's way of loading.
   *
   * @param callers files that the runner loads apart, which can run steps but not define any
   * @param doubts what is not known about the run itself
   */
  record RunnerLoader(
      JsLoaders all, Framework framework, Runner runner, List<String> callers, List<Gap> doubts)
      implements GlueLoader {
    RunnerLoader doubting(Gap gap) {
      return new RunnerLoader(all, framework, runner, callers, List.of(gap));
    }

    @Override
    public Loaded load(List<String> files) {
      List<String> parsed = all.parseable(files);
      Glue own = all.program.load(parsed);
      all.program.errors().forEach(all.remarks::fail);
      Glue unread = Glue.concat(SharedList.byPart(files, all.unreadParts, all::exclusions));
      Glue rest =
          Glue.concat(
              List.of(
                  all.calls.computeIfAbsent(callers, all::callsOf), unread, Glue.ofGaps(doubts)));
      Runner chosen = framework == Framework.CUCUMBER_JS ? runnerOf(files) : runner;
      if (framework == Framework.CODECEPT && parsed.stream().anyMatch(all::isForEarlyCodecept)) {
        chosen = chosen.with(EarlyExpressions.JS_5);
      } else if (framework != Framework.CYPRESS_LEGACY) {
        chosen =
            all.program
                .earlyExpressionsOf(parsed)
                .map(chosen.reading(Pickles.EARLY_GHERKIN)::with)
                .orElse(chosen);
      }
      return new Loaded(chosen, rest.equals(Glue.NONE) ? own : Glue.concat(List.of(own, rest)));
    }

    private Runner runnerOf(List<String> files) {
      return CONFIGURED_LIKE_CUCUMBER.stream()
          .filter(all.frameworksOf(files)::contains)
          .findFirst()
          .map(Framework::runner)
          .orElse(runner);
    }
  }

  RunnerLoader of(Framework framework) {
    return of(framework, framework.runner().policy(), List.of());
  }

  RunnerLoader of(Framework framework, MatchPolicy policy, List<String> callers) {
    return new RunnerLoader(this, framework, framework.runner().with(policy), callers, List.of());
  }

  Set<String> withImports(List<String> files) {
    var loaded = new LinkedHashSet<>(files);
    loaded.addAll(program.filesLoadedBy(parseable(files)));
    return loaded;
  }

  Set<Framework> frameworksOf(List<String> files) {
    return program.frameworksUsedBy(parseable(files));
  }

  /** Before 3.4, CodeceptJS has version 6 of the expressions, as Cucumber.js 5 does. */
  private boolean isForEarlyCodecept(String file) {
    return data.isBefore(RootPaths.parent(file), "codeceptjs", 3, 4);
  }

  /** The steps that files may run, in any scope or in none. */
  private Glue callsOf(List<String> files) {
    Glue glue = program.load(parseable(sources.thatMayRegister(files)));
    var possible = new GlueBuilder();
    for (NestedStep step : glue.nestedSteps()) {
      if (step instanceof NestedStep.Written) {
        possible.add(new NestedStep.Possible(step.span(), step.text()));
      }
    }
    glue.gaps().stream().filter(gap -> gap.hidesUses() != null).forEach(possible::add);
    return possible.build();
  }

  private Glue exclusions(List<String> files) {
    return Glue.ofGaps(files.stream().flatMap(file -> sources.exclusion(file).stream()).toList());
  }

  private List<String> parseable(List<String> files) {
    return files instanceof SharedList
        ? SharedList.concat(
            SharedList.byPart(files, parseableParts, part -> SharedList.of(parseable(part))))
        : files.stream().filter(file -> sources.exclusion(file).isEmpty()).toList();
  }
}
