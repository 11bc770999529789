package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.kit.ShellScripts;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.JavaScriptRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.ScenarioFilter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scenarios that CodeceptJS runs with one configuration file. It searches a regex in their
 * titles, to which it appends their tags. Only a regex that asks for nothing but tags is followed.
 */
record CodeceptGrep(ConfigFiles configs, String file) {
  private static final Pattern OF_TAGS =
      Pattern.compile("(?:@[\\w-]++|\\(\\?[=!:]|\\.\\*|\\\\b|[()|^])++");
  private static final Pattern TAG_IN_TITLE = Pattern.compile("(?m)^\\h*+[^@#|:\\s][^:\\n]*+:.*@");

  /** The options that choose scenarios in some other way, and a word that may be any option. */
  private static final Set<String> NOT_FOLLOWED =
      Set.of("run-multiple", "-f", "--fgrep", "-o", "--override", PartialText.HOLE);

  ScenarioFilter filter(List<String> features) {
    List<ScenarioFilter> filters =
        calls().filter(this::usesTheFile).map(CodeceptGrep::words).map(this::ofCall).toList();
    ScenarioFilter any = filters.isEmpty() ? ofCall(List.of()) : ScenarioFilter.anyOf(filters);
    Set<String> withTagsInTitles =
        features.stream()
            .filter(
                path ->
                    TAG_IN_TITLE
                        .matcher(configs.workspace().textIfReadable(path).orElse(""))
                        .find())
            .collect(Collectors.toSet());
    return (feature, tags) -> withTagsInTitles.contains(feature) || any.selects(feature, tags);
  }

  private Stream<NpmScripts.Call> calls() {
    var finder =
        new NpmScripts(
            configs,
            (_, word, rest) ->
                Optional.of(rest)
                    .filter(_ -> RootPaths.name(word).matches("codecept(?:\\.?js)?"))
                    .filter(_ -> !rest.isEmpty() && rest.getFirst().startsWith("run")));
    String folder = configs.bases(file).getLast();
    return Stream.concat(
            configs.packages().stream()
                .flatMap(
                    each ->
                        configs.manifest(each).get("scripts").keys().stream()
                            .map(name -> finder.callsIn(new NpmScripts.Script(each, name)))),
            ShellScripts.mentioning(configs.workspace(), "codecept", _ -> false).stream()
                .map(line -> finder.callsInLine(ShellScripts.withoutComment(line.text()), folder)))
        .flatMap(List::stream)
        // Such a script only serves others, which add the regex.
        .filter(call -> !call.arguments().getLast().matches("-g|--grep"));
  }

  private boolean usesTheFile(NpmScripts.Call call) {
    String named = option(words(call), "-c", "--config").orElse(".");
    String path = RootPaths.join(call.folder(), named);
    return named.contains(PartialText.HOLE)
        || file.equals(path)
        || file.startsWith(RootPaths.join(path, "codecept.conf."));
  }

  private ScenarioFilter ofCall(List<String> words) {
    ConfigValue config = configs.exported(file);
    ConfigValue mocha = config.get("mocha");
    String grep =
        option(words, "-g", "--grep").or(config.get("grep").or(mocha.get("grep"))::text).orElse("");
    if (!OF_TAGS.matcher(grep).matches()
        || words.stream().anyMatch(NOT_FOLLOWED::contains)
        || mocha.get("invert").isUnknown()) {
      return ScenarioFilter.ALL;
    }
    boolean inverts =
        words.contains("-i") || words.contains("--invert") || mocha.get("invert").isTrue();
    return (_, tags) -> {
      try {
        String title = "title " + String.join(" ", tags);
        return JavaScriptRegex.compile(grep, "").match(title).isEmpty() == inverts;
      } catch (InvalidRegexException | UndecidedException _) {
        return true;
      }
    };
  }

  private static List<String> words(NpmScripts.Call call) {
    return call.arguments().stream()
        .flatMap(
            word -> Stream.of(word.startsWith("--") ? word.split("=", 2) : new String[] {word}))
        .toList();
  }

  /** Of several values, the last counts. */
  private static Optional<String> option(List<String> words, String brief, String full) {
    int at = Math.max(words.lastIndexOf(brief), words.lastIndexOf(full));
    return at < 0 ? Optional.empty() : words.stream().skip(at + 1L).findFirst();
  }
}
