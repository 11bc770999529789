package dev.cukecheck.analyzer.frontend.js.scope;

import dev.cukecheck.analyzer.frontend.js.eval.JsProgram;
import dev.cukecheck.analyzer.frontend.js.framework.Framework;
import dev.cukecheck.analyzer.frontend.js.source.Sources;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.ParameterType;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Loads the files that a runner would, as far as the settings select them. */
record Loader(JsProgram program, Sources sources) {

  /** Selecting files narrows the definitions; the types and doubts of the others still hold. */
  Glue load(List<String> files) {
    Glue selected = program.load(entries(files));
    Glue whole =
        files.stream().allMatch(sources::isSelected) ? selected : program.load(parseable(files));
    Stream<Gap> hiding =
        Stream.concat(
                whole.gaps().stream(),
                files.stream().flatMap(file -> sources.exclusion(file).stream()))
            .filter(gap -> gap.hidesDefinitionsOf() != null);
    return new Glue(
        selected.definitions(),
        whole.parameterTypes(),
        selected.hooks(),
        selected.nestedSteps(),
        selected.boundFeatures(),
        Stream.concat(selected.gaps().stream(), hiding).distinct().toList());
  }

  /**
   * A file that no feature loads. It borrows the types that it would see once it is loaded, and
   * calls no step.
   */
  Glue loadIdle(String file, List<ParameterType> typesAround) {
    Glue own = load(List.of(file));
    Stream<ParameterType> borrowed =
        typesAround.stream()
            .filter(
                type -> own.parameterTypes().stream().noneMatch(t -> t.name().equals(type.name())));
    return new Glue(
        own.definitions(),
        Stream.concat(borrowed, own.parameterTypes().stream()).toList(),
        own.hooks(),
        List.of(),
        List.of(),
        own.gaps());
  }

  /** The steps that files may run, in any scope or in none. */
  Glue loadCalls(List<String> files) {
    Glue glue = program.load(parseable(sources.thatMayRegister(files)));
    return new Glue(
        List.of(),
        List.of(),
        List.of(),
        glue.nestedSteps().stream()
            .<NestedStep>mapMulti(
                (step, possible) -> {
                  if (step instanceof NestedStep.Written written) {
                    possible.accept(new NestedStep.Possible(written.span(), written.text()));
                  }
                })
            .toList(),
        List.of(),
        glue.gaps().stream().filter(gap -> gap.hidesUses() != null).toList());
  }

  /** The files, and all that they import. */
  Set<String> filesLoadedBy(Collection<String> files) {
    var loaded = new LinkedHashSet<>(files);
    loaded.addAll(program.filesLoadedBy(parseable(files)));
    return loaded;
  }

  Set<Framework> frameworksOf(List<String> files) {
    return program.frameworksUsedBy(parseable(files));
  }

  /** The selected files, and the selected ones that the others import. */
  private List<String> entries(List<String> files) {
    List<String> unselected = files.stream().filter(file -> !sources.isSelected(file)).toList();
    Stream<String> imported =
        unselected.isEmpty() ? Stream.empty() : filesLoadedBy(unselected).stream().sorted();
    return parseable(
        Stream.concat(files.stream(), imported).filter(sources::isSelected).distinct().toList());
  }

  private List<String> parseable(Collection<String> files) {
    return files.stream().filter(file -> sources.exclusion(file).isEmpty()).toList();
  }
}
