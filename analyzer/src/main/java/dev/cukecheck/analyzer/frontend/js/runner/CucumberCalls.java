package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.Extraction;
import dev.cukecheck.analyzer.frontend.FileSelection;
import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places that start Cucumber.js: npm scripts, shell scripts, CI files and programs. */
record CucumberCalls(ConfigFiles configs) {
  /** The runner's API, its command in a string, or a task runner's plug-in for it. */
  private static final Pattern STARTS_THE_RUNNER =
      Pattern.compile(
          "cucumber/(?:api|lib/cli|bin/)|\\bnew (?:\\w+\\.)?Cli\\(|\\b[Cc]ucumber\\.Cli\\b"
              + "|['\"`/ ]cucumber-js['\"` ]|(?:gulp|grunt)-cucumber|\\bcucumberjs: *\\{");

  /**
   * A call, and where it is written.
   *
   * @param isExtra whether it comes beside the run of its profile or of the defaults, rather than
   *     in that run's place
   */
  record Written(String name, Span origin, NpmScripts.Call call, boolean isExtra) {}

  /** The calls in a package's scripts, less those that only serve others, which add the steps. */
  List<Written> inScripts(String folder) {
    String manifest = RootPaths.join(folder, "package.json");
    var calls = new ArrayList<Written>();
    NpmScripts finder = NpmScripts.ofCucumber(configs);
    List<String> names = configs.manifest(folder).get("scripts").keys();
    Set<NpmScripts.Script> completed =
        names.stream()
            .flatMap(name -> finder.callsIn(new NpmScripts.Script(folder, name)).stream())
            .filter(call -> call.options().namesSteps())
            .flatMap(call -> call.through().stream())
            .collect(Collectors.toSet());
    for (String name : names) {
      var script = new NpmScripts.Script(folder, name);
      String place = manifest + ", script " + name;
      for (NpmScripts.Call call : finder.callsIn(script)) {
        if (!completed.contains(script) || name.equals("test") || call.options().namesSteps()) {
          calls.add(
              new Written(place, configs.lineWith(manifest, '"' + name + "\":"), call, false));
        }
      }
    }
    return calls;
  }

  /**
   * The calls in shell scripts and CI files that name files. A script may change its directory in
   * any way, so of the given packages the one is taken in which all those files exist. Where there
   * is only one, a call that names just tags counts too.
   */
  List<Written> inShells(List<String> packages) {
    if (packages.isEmpty()) {
      return List.of();
    }
    var calls = new ArrayList<Written>();
    for (ShellScripts.Line line : shellLines()) {
      String text = line.text();
      boolean tagsSuffice = packages.size() == 1 && !text.contains("--dry-run");
      List<Written> fitting =
          packages.stream()
              .flatMap(folder -> NpmScripts.ofCucumber(configs).callsInLine(text, folder).stream())
              .map(
                  call ->
                      new Written(
                          line.origin().place(),
                          line.origin(),
                          call,
                          !call.options().namesFiles() && !call.options().tags().isEmpty()))
              .filter(each -> namesOnlyWhatExists(each) || (each.isExtra() && tagsSuffice))
              .toList();
      RootPaths.upFrom(line.origin().path()).stream()
          .flatMap(folder -> fitting.stream().filter(each -> each.call().folder().equals(folder)))
          .findFirst()
          .or(() -> fitting.stream().findFirst().filter(_ -> fitting.size() == 1))
          .ifPresent(calls::add);
    }
    return calls;
  }

  /** Whether any shell script or CI file calls the runner, in whichever package. */
  boolean anyInShells() {
    NpmScripts finder = NpmScripts.ofCucumber(configs);
    return shellLines().stream().anyMatch(line -> !finder.callsInLine(line.text(), "").isEmpty());
  }

  private List<ShellScripts.Line> shellLines() {
    return ShellScripts.mentioning(configs.workspace(), "cucumber", _ -> false).stream()
        .filter(line -> line.text().contains("cucumber"))
        .map(
            line ->
                new ShellScripts.Line(
                    line.origin(), ShellScripts.withoutComment(line.text()).replaceFirst("^@", "")))
        .toList();
  }

  /** The programs that start the runner in their own code, as scripts or task runners call them. */
  List<Extraction.Launcher> inPrograms(String folder) {
    ConfigValue scripts = configs.manifest(folder).get("scripts");
    return Stream.concat(
            scripts.keys().stream()
                .flatMap(name -> ShellWords.split(scripts.get(name).text().orElse("")).stream())
                .flatMap(word -> Stream.of(word, word + ".js", word + ".ts")),
            Stream.of("gulpfile.js", "gulpfile.ts", "Gulpfile.js", "Gruntfile.js", "gruntfile.js"))
        .map(word -> RootPaths.join(folder, word))
        .distinct()
        .filter(file -> Scripts.isScript(file) && configs.workspace().isListed(file))
        .flatMap(file -> startOfRunner(file).stream())
        .map(span -> new Extraction.Launcher(folder, span))
        .toList();
  }

  private Optional<Span> startOfRunner(String file) {
    Matcher start = STARTS_THE_RUNNER.matcher(configs.workspace().textIfReadable(file).orElse(""));
    return start.find() ? Optional.of(configs.lineWith(file, start.group())) : Optional.empty();
  }

  private boolean namesOnlyWhatExists(Written written) {
    CucumberOptions options = written.call().options();
    List<FileSelection> named =
        Stream.of(
                CucumberOptions.withFolders(options.paths(), "feature"),
                options.support(),
                options.configFile().stream().toList())
            .flatMap(List::stream)
            .filter(path -> !path.contains(PartialText.HOLE))
            .map(path -> PathPatterns.rooted(written.call().folder(), path))
            .map(path -> FileSelection.matching(configs.workspace(), path, written::origin))
            .toList();
    return named.stream().anyMatch(each -> !each.files().isEmpty())
        && named.stream().noneMatch(each -> each.has(FileSelection.Cause.ABSENT));
  }
}
