package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.resolve.Scripts;
import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The places that start CodeceptJS: npm scripts, shell scripts and CI files. */
final class CodeceptCalls {
  private CodeceptCalls() {}

  /**
   * The words after the program's name.
   *
   * @param isInShell whether the folder is a guess, as a shell may change it in any way
   */
  record Call(String folder, List<String> words, boolean isInShell) {
    static Call of(NpmScripts.Call call, boolean isInShell) {
      Stream<String> words =
          call.arguments().stream()
              .flatMap(
                  word ->
                      Stream.of(word.startsWith("--") ? word.split("=", 2) : new String[] {word}));
      return new Call(call.folder(), words.toList(), isInShell);
    }

    /** Of several values, the last counts. */
    Optional<String> option(String brief, String full) {
      int at = Math.max(words.lastIndexOf(brief), words.lastIndexOf(full));
      return at < 0 ? Optional.empty() : words.stream().skip(at + 1L).findFirst();
    }

    private String config() {
      return option("-c", "--config").orElse(".");
    }

    boolean surelyUses(String file) {
      String path = RootPaths.join(folder, config());
      return !isInShell
          && (file.equals(path) || (RootPaths.parent(file).equals(path) && hasDefaultName(file)));
    }

    /** The configuration files that it names. A guessed folder or a computed path fits several. */
    Stream<String> namedFiles(ConfigFiles configs) {
      String path = RootPaths.join(folder, config());
      Stream<String> exact =
          Stream.concat(
              Stream.of(path).filter(configs.workspace()::isFile),
              configs.existing(path, Stream.of("codecept.conf.js", "codecept.conf.ts")));
      String name = RootPaths.name(config());
      String regex = Pattern.quote(name).replace(PartialText.HOLE, "\\E.*\\Q");
      return isInShell || config().contains(PartialText.HOLE)
          ? Stream.concat(exact, configs.named(regex).stream().filter(Scripts::isScript))
          : exact;
    }

    boolean mayUse(String file) {
      String name = RootPaths.name(config());
      return surelyUses(file)
          || config().contains(PartialText.HOLE)
          || (isInShell
              && (Scripts.isScript(name)
                  ? name.equals(RootPaths.name(file))
                  : hasDefaultName(file)));
    }
  }

  private static boolean hasDefaultName(String file) {
    return RootPaths.name(file).matches("codecept(?:\\.conf(?:ig)?)?" + ConfigFiles.SCRIPT);
  }

  static List<Call> find(ConfigFiles configs) {
    var finder =
        new NpmScripts(
            configs,
            (_, word, rest) ->
                Optional.of(rest)
                    .filter(_ -> RootPaths.name(word).matches("codecept(?:\\.?js)?"))
                    .filter(_ -> !rest.isEmpty() && rest.getFirst().startsWith("run")));
    Stream<Call> inScripts =
        configs.packages().stream()
            .flatMap(
                each ->
                    configs.manifest(each).get("scripts").keys().stream()
                        .flatMap(
                            name -> finder.callsIn(new NpmScripts.Script(each, name)).stream()))
            // Such a script only serves others, which add the regex.
            .filter(call -> !call.arguments().getLast().matches("-g|--grep"))
            .map(call -> Call.of(call, false));
    List<String> packages =
        configs.packages().stream().filter(each -> configs.sees(each, "codeceptjs")).toList();
    Stream<Call> inShells =
        ShellScripts.mentioning(configs.workspace(), "codecept", _ -> false).stream()
            .map(line -> ShellScripts.withoutComment(line.text()))
            .flatMap(
                line ->
                    Stream.concat(Stream.of(""), packages.stream())
                        .flatMap(folder -> finder.callsInLine(line, folder).stream()))
            .map(call -> Call.of(call, true));
    return Stream.concat(inScripts, inShells).distinct().toList();
  }
}
