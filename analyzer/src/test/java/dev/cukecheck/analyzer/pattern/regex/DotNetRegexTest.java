package dev.cukecheck.analyzer.pattern.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random regexes, run both here and by the .NET that is installed. */
class DotNetRegexTest {
  private static final int CASES = 6_000;
  private static final int TEXTS = 30;
  private static final String ORACLE =
      """
      #:property PublishAot=false
      #:property UseAppHost=false
      #:property NuGetAudit=false
      #:property UseSharedCompilation=false
      using System.Text.RegularExpressions;
      var texts = File.ReadAllLines("texts.txt");
      File.WriteAllLines("answers.txt", File.ReadAllLines("regexes.txt").Select(source => {
        try {
          var regex = new Regex(source, RegexOptions.CultureInvariant, TimeSpan.FromSeconds(0.2));
          return string.Join("|", texts.Select(text => regex.Match(text)).Select(match => !match.Success ? "" :
            string.Concat(match.Groups.Values.Select(g => g.Success ? $"({g.Index},{g.Index + g.Length})" : "(-1,-1)"))));
        } catch (RegexParseException) {
          return "invalid";
        } catch (Exception) {
          // Its engine loops or crashes on a few lazy repeats of nothing.
          return "";
        }
      }));
      """;
  private static final List<String> ATOMS =
      words(
          """
          a a a b b A é É 1 ␣ - . . ^ $ ] } { {x} {,2} # 🥒 \\A \\z \\Z \\b \\B \\d \\D \\w \\W \\s \\S \\. \\/ \\" \\' \\␣ \\-
          \\_ \\h \\e \\x41 \\u00e9 \\101 \\0 \\cA \\p{L} \\P{Lu} \\p{Sc} \\1 \\2 \\k<n> (?i) (?x) (?-i) ) * [
          """);
  private static final List<String> MEMBERS =
      words("a b A é 1 ␣ - - ] [ ^ && a-z b-a \\d \\w \\W \\s \\- \\] \\b \\q \\p{Ll} -[a] -[^b]");
  private static final List<String> OPENINGS =
      words("( ( ( (?: (?<n> (?<n> (?<m> (?= (?! (?<= (?<! (?> (?i: (?P<n>");
  private static final List<String> QUANTIFIERS =
      words("* + ? * + ? *? +? ?? {2} {1,2} {0,} {2,1} ++");
  private static final List<String> TEXT_PIECES =
      words("a a a b b A B é É 1 ٣ ␣ \u00a0 \u0301 \u093e _ - . ] € 🥒");

  private final Random random = new Random(19);

  private static List<String> words(String all) {
    return Arrays.stream(all.strip().split("[ \\n]")).map(word -> word.replace('␣', ' ')).toList();
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String several(int most, Supplier<String> piece) {
    return Stream.generate(piece).limit(1L + random.nextInt(most)).collect(Collectors.joining());
  }

  private String regex(int depth) {
    return several(
        3,
        () ->
            atom(depth)
                + (random.nextInt(3) == 0 ? any(QUANTIFIERS) : "")
                + (random.nextInt(8) == 0 ? "|" : ""));
  }

  private String atom(int depth) {
    return switch (random.nextInt(depth < 2 ? 6 : 4)) {
      case 0 -> "[" + (random.nextBoolean() ? "^" : "") + several(3, () -> any(MEMBERS)) + "]";
      case 4, 5 -> any(OPENINGS) + regex(depth + 1) + ")";
      default -> any(ATOMS);
    };
  }

  @Test
  void agreesWithDotNetOnValidityMatchesAndGroups(@TempDir Path folder) throws Exception {
    List<String> regexes = Stream.generate(() -> regex(0)).limit(CASES).toList();
    List<String> texts =
        Stream.generate(() -> several(5, () -> any(TEXT_PIECES))).limit(TEXTS).toList();
    List<String> answers = ask(folder, regexes, texts);
    var differences = new ArrayList<String>();
    int run = 0;
    for (int i = 0; i < CASES; i++) {
      try {
        String ours = answer(regexes.get(i), texts);
        run += ours.contains("(") ? 1 : 0;
        if (!answers.get(i).isEmpty() && !ours.equals(answers.get(i))) {
          differences.add(
              regexes.get(i)
                  + "  "
                  + StringUtils.left(StringUtils.difference(answers.get(i), ours), 30)
                  + " where .NET has "
                  + StringUtils.left(StringUtils.difference(ours, answers.get(i)), 30));
        }
      } catch (UndecidedException _) {
        // The user is told of these, by a gap.
      }
    }
    assertThat(differences).isEmpty();
    assertThat(run).isGreaterThan(CASES / 4);
  }

  private static String answer(String source, List<String> texts) {
    try {
      CompiledRegex regex =
          RegexFlavor.DOTNET.engine().compile(source, "", Anchoring.ANYWHERE).engine();
      return texts.stream()
          .map(
              text ->
                  regex.match(text).stream()
                      .map(group -> "(" + group.start() + "," + group.end() + ")")
                      .collect(Collectors.joining()))
          .collect(Collectors.joining("|"));
    } catch (InvalidRegexException _) {
      return "invalid";
    }
  }

  private static List<String> ask(Path folder, List<String> regexes, List<String> texts)
      throws Exception {
    Path dotnet =
        Path.of(
            Objects.requireNonNullElse(
                System.getenv("XDG_CACHE_HOME"), System.getenv("HOME") + "/.cache"),
            "cukecheck-ci/dotnet/lib/dotnet/dotnet");
    assumeTrue(
        Files.exists(dotnet) || "true".equals(System.getenv("CI")),
        ".ci/setup.d/dotnet has not been run");
    Files.writeString(folder.resolve("Oracle.cs"), ORACLE);
    Files.writeString(
        folder.resolve("nuget.config"),
        "<configuration><packageSources><clear/></packageSources></configuration>");
    Files.write(folder.resolve("regexes.txt"), regexes);
    Files.write(folder.resolve("texts.txt"), texts);
    File log = folder.resolve("log.txt").toFile();
    var command =
        new ProcessBuilder(dotnet.toString(), "run", "Oracle.cs")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log);
    command
        .environment()
        .putAll(
            Map.of(
                "DOTNET_CLI_TELEMETRY_OPTOUT",
                "1",
                "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE",
                "1",
                "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT",
                "1",
                "DOTNET_GENERATE_ASPNET_CERTIFICATE",
                "false",
                "MSBUILDDISABLENODEREUSE",
                "1",
                "DOTNET_GCHeapHardLimit",
                "20000000"));
    int status = command.start().waitFor();
    assertThat(status).as(Files.readString(log.toPath())).isZero();
    return Files.readAllLines(folder.resolve("answers.txt"));
  }
}
