package dev.cukecheck.analyzer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.matching.ScopeMatches;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a session reuses, it must answer as a fresh one would. */
class RandomEditsTest {
  private static final int EDITS = 120;
  private static final String IMPORT =
      "const { Given, defineParameterType } = require('@cucumber/cucumber');\n";

  private final Random random = new Random(0);

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void eachAnswerIsThatOfAFreshSession(int seed) {
    random.setSeed(seed);
    Map<String, Supplier<String>> writers = writers();
    List<String> paths = List.copyOf(writers.keySet());
    var files = new LinkedHashMap<String, String>();
    var answers = new HashSet<List<String>>();
    try (var session = AnalysisSession.inMemory(new Flags())) {
      writers.forEach((path, writer) -> files.put(path, writer.get()));
      files.forEach(session::edit);
      for (int edit = 0; edit < EDITS; edit++) {
        String path = paths.get(random.nextInt(paths.size()));
        if (random.nextInt(8) == 0) {
          files.remove(path);
          session.delete(path);
        } else {
          String text = writers.getOrDefault(path, () -> "").get();
          String typed = random.nextInt(12) == 0 ? text.substring(0, text.length() * 2 / 3) : text;
          files.put(path, typed);
          session.edit(path, typed);
        }
        if (random.nextInt(6) == 0) {
          continue;
        }
        try (var fresh = AnalysisSession.inMemory(new Flags())) {
          files.forEach(fresh::edit);
          boolean steps = random.nextBoolean();
          List<String> answer = describe(steps ? session::judgeSteps : session::judge);
          assertThat(answer)
              .as("edit %d, of %s", edit, path)
              .isEqualTo(describe(steps ? fresh::judgeSteps : fresh::judge));
          answers.add(answer);
        }
      }
    }
    assertThat(answers).as("edits that changed the answer").hasSizeGreaterThan(EDITS / 2);
  }

  private Map<String, Supplier<String>> writers() {
    var files = new LinkedHashMap<String, Supplier<String>>();
    for (String name : List.of("a", "b")) {
      for (String folder :
          List.of("web/features/", "rb/features/", "jvm/src/test/resources/shop/")) {
        files.put(folder + name + ".feature", this::feature);
      }
      files.put("web/features/" + name + ".js", this::javaScript);
      files.put("rb/features/step_definitions/" + name + ".rb", this::ruby);
      files.put(
          "jvm/src/test/java/shop/Steps" + name + ".java", () -> java("shop", "Steps" + name));
    }
    // No runner names these, so their own words decide where they belong.
    files.put("jvm/src/test/resources/stray.feature", this::feature);
    files.put(
        "web/features/api.feature",
        () ->
            oneOf(
                feature(),
                "Feature: F\nScenario: S\n* url 'x'\n* def a = 1\n* method get\n* match a == 1\n"));
    files.put("web/karate-config.js", () -> "function fn() { return { env: karate.env }; }");
    files.put("jvm/src/test/java/other/Steps.java", () -> java("other", "Steps"));

    files.put("web/other.js", () -> "exports.verb = '" + verb() + "';");
    files.put(
        "web/tsconfig.json",
        () ->
            "{\"compilerOptions\": {\"paths\": {\"@words\": [\"./%s.js\"]}}}"
                .formatted(oneOf("words", "other")));
    files.put("web/words.js", () -> "exports.verb = '" + verb() + "';");
    files.put(
        "web/features/types.js",
        () ->
            IMPORT
                + "defineParameterType({name: 'coin', regexp: /"
                + oneOf("gold", "tin")
                + "/});");
    files.put("rb/features/support/env.rb", () -> "VERB = '" + verb() + "'\n");
    files.put(
        "jvm/src/test/java/shop/Words.java",
        () ->
            "package shop; public class Words { public static final String VERB = \""
                + verb()
                + "\"; }");

    files.put(
        "web/package.json", () -> oneOf("{}", "{\"scripts\": {\"test\": \"cucumber-js -t @x\"}}"));
    files.put(
        "web/cucumber.js",
        () -> "module.exports = {default: {require: ['features/" + oneOf("*", "a") + ".js']}};");
    files.put(
        "rb/cucumber.yml", () -> "default: " + oneOf("features", "features/a.feature", "-t @x"));
    files.put("jvm/pom.xml", () -> "<project/>");
    files.put(
        "jvm/src/test/resources/cucumber.properties",
        () -> "cucumber.glue=" + oneOf("shop", "other"));
    files.put(".gitignore", () -> oneOf("", "b.*", "words.js", "jvm/"));
    files.put("rb/.cukecheckignore", () -> oneOf("", "a.rb", "b.feature"));
    files.put(
        ".cukecheck.json",
        () ->
            oneOf(
                "{}",
                "{\"exclude\": [\"**/b.*\"]}",
                "{\"parameterTypes\": {\"coin\": \"tin\"}}",
                "{\"tags\": \"not @x\"}"));
    return files;
  }

  private String feature() {
    return "Feature: F\n"
        + oneOf("", "@x\n")
        + "Scenario: S\n"
        + lines(
            () ->
                oneOf("", "", "", "# cukecheck:ignore undefined-step -- soon\n")
                    + "Given I "
                    + verb()
                    + oneOf("", " 3", " gold", " tin", " twice"));
  }

  private String javaScript() {
    return IMPORT
        + oneOf("const { verb } = require('../words');\n", "const { verb } = require('@words');\n")
        + lines(
            () ->
                "Given(`I %s%s`, function (%s) { %s(); });"
                    .formatted(oneOf(verb(), "${verb}"), ending(), oneOf("", "a"), verb()));
  }

  private String ruby() {
    return lines(
        () ->
            oneOf(
                "Given(\"I %s%s\") { %s }".formatted(oneOf(verb(), "#{VERB}"), ending(), verb()),
                "Given(/^(.*) twice$/) { |text| step text }",
                "Given('I %s gold') { step \"I %s #{count}\" }".formatted(verb(), verb())));
  }

  private String java(String folder, String name) {
    return "package %s;\npublic class %s {\n%s}"
        .formatted(
            folder,
            name,
            lines(
                () ->
                    "@io.cucumber.java.en.Given(\"I \" + %s + \"%s\") public void m%d() { go(); }"
                        .formatted(
                            oneOf('"' + verb() + '"', "shop.Words.VERB"),
                            ending(),
                            random.nextInt(1000))));
  }

  private String verb() {
    return oneOf("pay", "ship", "owe", "sing");
  }

  private String ending() {
    return oneOf("", "", " {int}", " {word}", " {coin}");
  }

  private String lines(Supplier<String> line) {
    return Stream.generate(line).limit(1 + random.nextInt(4)).collect(joining("\n", "", "\n"));
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<String> describe(Supplier<Verdict> question) {
    Verdict verdict;
    try {
      verdict = question.get();
    } catch (CannotCheckException e) {
      return List.of(String.valueOf(e.getMessage()));
    }
    var all = new ArrayList<Object>();
    Stream.concat(verdict.confirmed().stream(), verdict.unconfirmed().stream())
        .map((JudgedFault one) -> List.of(one.finding(), one.isActive(), one.fault().withheldBy()))
        .forEach(all::add);
    all.addAll(List.of(verdict.gaps(), verdict.failures(), verdict.obstacles(), verdict.remarks()));
    Matches matches = verdict.scan().analysis().matches();
    all.add(matches.suite().census());
    for (ScopeMatches scope : matches.scopes()) {
      all.addAll(List.of(scope.scope().name(), scope.bindings(), scope.nestedCalls()));
    }
    matches
        .suite()
        .definitions()
        .forEach(one -> all.add(List.of(one, matches.usage().usesOf(one))));
    return all.stream().map(String::valueOf).toList();
  }
}
