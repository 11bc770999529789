package dev.cukecheck.analyzer.frontend.ruby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex;
import dev.cukecheck.analyzer.pattern.regex.RubyRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Seeded random literals, read and matched both here and by the Ruby that is installed. */
class RubyDifferentialTest {
  private static final int CASES = 1_000;
  private static final JsonMapper JSON = new JsonMapper();
  private static final String ORACLE =
      """
      require 'json'
      $VERBOSE = nil
      input = JSON.parse(File.read(ARGV[0], encoding: 'UTF-8'))
      eval(input['prelude'])
      def Given(pattern) = pattern
      answers = input['calls'].map do |call|
        value = eval(call)
        next value.valid_encoding? ? { text: value } : {} if value.is_a?(String)
        found = input['texts'].map { |text| value.match(text)&.to_a || [] }
        { text: value.source, matches: found }
      rescue SyntaxError, StandardError
        {}
      end
      File.write(ARGV[1], JSON.generate(answers))
      """;
  private static final String PRELUDE = "WORD = 'a|b'; PART = /é+/i; COUNT = 12\n";
  private static final List<String> STRING_PIECES =
      words(
          """
          a b é 🥒 ␣ ␣ {int} (s) # $ @ / | ! - \\\\ \\n \\t \\s \\e \\a \\d \\' \\" \\) \\] \\! \\| \\/ \\#{a}
          \\x41 \\101 \\0 \\xc3\\xa9 \\u00e9 \\u{61␣1F952} \\cA \\C-a \\␣ \\␤ ␤ ␤␣␣ ␤\t #{WORD} #{COUNT} #{PART}
          """);
  private static final List<String> REGEX_PIECES =
      words(
          """
          a a b b A é É ß ss 1 ␣ ␣ . .* .+? ^ $ \\A \\z \\Z \\b \\B \\d \\D \\w \\W \\s \\S \\h \\. \\/ \\! \\| \\) \\␣ \\-
          [ab] [^a] [a-z&&[^b]] [[:alpha:]] [[:punct:]] [\\d\\s] \\p{L} \\u00e9 \\u{61␣62} \\x41 \\␤ |
          a? b* a+ a*+ b{2} a{,2} a{1,}? {x} (a) (b|) (\\w+) (?:a|é)+ (?<n>a) (?'m'.) (a)\\1 (?<n>.)\\k<n>
          (?=a) (?!b) (?<=a) (?<!b) (?>a+) (?i) (?i:a) (?#c) a\\K \\R #{WORD} (#{PART}) #{COUNT}
          """);
  private static final List<String> TEXT_PIECES =
      words("a a b b A é É ß SS 1 12 ␣ . / ! | ) - {x} 🥒");

  private final Random random = new Random(6);

  @BeforeAll
  static void requireRuby() {
    boolean installed =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "ruby")));
    assumeTrue(installed || "true".equals(System.getenv("CI")), "ruby is not installed");
  }

  private static List<String> words(String all) {
    return Arrays.stream(all.strip().split("[ \\n]"))
        .map(word -> word.replace('␣', ' ').replace('␤', '\n'))
        .toList();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String joined(List<String> pieces, int most) {
    return Stream.generate(() -> any(pieces))
        .limit(1 + random.nextInt(most))
        .collect(Collectors.joining());
  }

  /** A call with a literal; pieces that would end it early are left out. */
  private String call(String open, String close, List<String> pieces, String flags) {
    List<String> safe =
        pieces.stream()
            .filter(
                piece ->
                    close.equals(")")
                        || close.equals("}")
                        || !piece.replaceAll("\\\\.", "").contains(close))
            .toList();
    return "Given(" + open + joined(safe, 5) + close + flags + ") { }";
  }

  private String stringCall() {
    if (random.nextInt(4) == 0) {
      return "Given("
          + any(List.of("<<END", "<<-END", "<<~END", "<<~'END'"))
          + ") { }\n  "
          + joined(STRING_PIECES, 7)
          + "x\nEND";
    }
    List<String> quotes =
        any(
            List.of(
                List.of("'", "'"),
                List.of("\"", "\""),
                List.of("%q(", ")"),
                List.of("%Q[", "]"),
                List.of("%!", "!"),
                List.of("%q|", "|")));
    return call(
        quotes.getFirst(),
        quotes.getLast(),
        STRING_PIECES.stream().filter(piece -> !piece.matches("[$@]")).toList(),
        "");
  }

  private String regexCall() {
    List<String> quotes =
        any(
            List.of(
                List.of("/", "/"),
                List.of("%r{", "}"),
                List.of("%r(", ")"),
                List.of("%r!", "!"),
                List.of("%r|", "|")));
    return call(
        quotes.getFirst(),
        quotes.getLast(),
        REGEX_PIECES,
        any(List.of("", "", "", "i", "x", "mi", "u", "o")));
  }

  @Test
  void stringsHaveTheValuesThatRubyGivesThem(@TempDir Path scratch) throws Exception {
    // Ruby 3.1 miscounts the indentation of a heredoc's line that follows a line of blanks.
    Stream<String> calls =
        Stream.generate(this::stringCall)
            .filter(call -> !call.matches("(?s).*<<~.*\\n[ \\t]+\\n.*"));
    List<Case> cases = compare(calls.limit(CASES).toList(), List.of(), scratch);
    assertThat(cases.stream().flatMap(each -> misreading(each).stream())).isEmpty();
  }

  @Test
  void regexesHaveRubysSourceAndMatchAsItDoes(@TempDir Path scratch) throws Exception {
    List<String> texts = Stream.generate(() -> joined(TEXT_PIECES, 5)).limit(40).toList();
    List<Case> cases =
        compare(Stream.generate(this::regexCall).limit(CASES).toList(), texts, scratch);
    assertThat(cases.stream().flatMap(each -> misreading(each).stream())).isEmpty();
    var mismatches = new ArrayList<String>();
    int undecided = 0;
    for (Case each : cases) {
      try {
        mismatch(each, texts).ifPresent(mismatches::add);
      } catch (UndecidedException _) {
        undecided++;
      }
    }
    assertThat(mismatches).isEmpty();
    assertThat(undecided).isLessThan(CASES / 200);
  }

  private static Optional<String> misreading(Case each) {
    String ours = each.pattern.text().display();
    return ours.equals(each.ruby.path("text").asString())
        ? Optional.empty()
        : Optional.of(
            "%n%s is read as `%s`, by Ruby as %s"
                .formatted(each.call, ours, each.ruby.path("text")));
  }

  private static Optional<String> mismatch(Case each, List<String> texts) {
    CompiledRegex regex = RubyRegex.compile(each.pattern.text().display(), each.pattern.flags());
    for (int i = 0; i < texts.size(); i++) {
      String ours = JSON.writeValueAsString(groups(regex, texts.get(i)));
      String rubys = JSON.writeValueAsString(each.ruby.path("matches").path(i));
      if (!ours.equals(rubys)) {
        return Optional.of(
            "%n%s finds %s in `%s`, in Ruby %s".formatted(each.call, ours, texts.get(i), rubys));
      }
    }
    return Optional.empty();
  }

  private static List<String> groups(CompiledRegex regex, String text) {
    return regex.match(text).stream()
        .map(group -> group.start() < 0 ? null : text.substring(group.start(), group.end()))
        .toList();
  }

  private static List<StepDefinition> definitionsOf(String code, Path root) throws IOException {
    Files.writeString(Files.createDirectory(root.resolve("features")).resolve("steps.rb"), code);
    return TestSuite.analyze(root).suite().definitions();
  }

  private record Case(String call, StepPattern pattern, JsonNode ruby) {}

  /** The calls that Ruby accepts, each with our reading and with Ruby's. */
  private static List<Case> compare(List<String> calls, List<String> texts, Path scratch)
      throws Exception {
    Path question = scratch.resolve("question.json");
    Path answer = scratch.resolve("answer.json");
    JSON.writeValue(question, Map.of("prelude", PRELUDE, "calls", calls, "texts", texts));
    Process process =
        new ProcessBuilder(
                "ruby", "-E", "UTF-8", "-e", ORACLE, question.toString(), answer.toString())
            .inheritIO()
            .start();
    assertThat(process.waitFor()).isZero();
    JsonNode answers = JSON.readTree(answer);
    List<Integer> valid =
        IntStream.range(0, calls.size()).filter(i -> answers.get(i).has("text")).boxed().toList();
    List<StepDefinition> ours =
        definitionsOf(
            PRELUDE + valid.stream().map(calls::get).collect(Collectors.joining("\n")) + "\n",
            scratch);
    assertThat(ours).hasSize(valid.size()).hasSizeGreaterThan(CASES / 2);
    return IntStream.range(0, valid.size())
        .mapToObj(
            i ->
                new Case(calls.get(valid.get(i)), ours.get(i).pattern(), answers.get(valid.get(i))))
        .toList();
  }
}
