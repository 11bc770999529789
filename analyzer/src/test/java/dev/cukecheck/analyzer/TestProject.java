package dev.cukecheck.analyzer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.config.Flags;
import dev.cukecheck.analyzer.gate.Comparison;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.report.ReportConsole;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A user's folder, for tests that take a session all the way to its verdict and reports. */
public record TestProject(Path root) {
  /** What a run gave; {@code exit} is the code that the command would end with. */
  public record Result(int exit, String out, String err) {}

  /** A choice that a user would make with a flag. */
  public interface Option extends Consumer<Choices> {}

  /** All choices for one run. */
  public static final class Choices {
    final Flags flags = new Flags();
    @Nullable Path configuration;
    @Nullable Path messages;
    @Nullable Path baseline;
    Comparison.Edit edit = Comparison.Edit.NONE;
    boolean showAll;
    @Nullable String baselineRef;
    @Nullable String changedSince;
    @Nullable Integer newAllowed;

    Comparison comparison() {
      return new Comparison(baseline, edit, baselineRef, changedSince, newAllowed);
    }
  }

  /** A setting by its configuration key: a string, number, boolean, list or map. */
  public static Option set(String key, Object value) {
    return choices -> choices.flags.value(key, key, value);
  }

  public static Option reporters(String... names) {
    return set("reporters", List.of(names));
  }

  public static Option showAll() {
    return choices -> choices.showAll = true;
  }

  public static Option config(String file) {
    return choices -> choices.configuration = Path.of(file);
  }

  public static Option messages(Path stream) {
    return choices -> choices.messages = stream;
  }

  public static Option baseline(String file) {
    return choices -> choices.baseline = Path.of(file);
  }

  public static Option updateBaseline() {
    return choices -> choices.edit = Comparison.Edit.UPDATE;
  }

  public static Option pruneBaseline() {
    return choices -> choices.edit = Comparison.Edit.PRUNE;
  }

  public static Option fromRef(String ref) {
    return choices -> choices.baselineRef = ref;
  }

  public static Option changedSince(String ref) {
    return choices -> choices.changedSince = ref;
  }

  public static Option failOnNew(int allowed) {
    return choices -> choices.newAllowed = allowed;
  }

  /** A definition whose handler calls just this function. */
  public static String given(String pattern, String call) {
    return "Given('%s', function () { %s(); });".formatted(pattern, call);
  }

  public TestProject file(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** JSON in which single quotes stand for double ones. */
  public TestProject json(String path, String text) {
    return file(path, text.replace('\'', '"'));
  }

  /** Writes {@code features/NAME}, whose lines start at 2, below the import. */
  public TestProject source(String name, String... lines) {
    return file(
        "features/" + name,
        "const { Given } = require('@cucumber/cucumber');\n" + String.join("\n", lines) + "\n");
  }

  /** Writes {@code features/NAME.feature}, whose steps start at line 3. */
  public TestProject feature(String name, String... steps) {
    return file(
        "features/" + name + ".feature",
        Arrays.stream(steps)
            .map(step -> step.startsWith("#") ? step : "Given " + step)
            .collect(joining("\n    ", "Feature: F\n  Scenario: S\n    ", "\n")));
  }

  public String read(String path) {
    try {
      return Files.readString(root.resolve(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public AnalysisSession open(Option... options) {
    Choices choices = choose(options);
    AnalysisSession session = AnalysisSession.open(root, choices.configuration, choices.flags);
    if (choices.messages != null) {
      session.useDefinitionsOf(choices.messages);
    }
    return session;
  }

  public Verdict judge(Option... options) {
    try (AnalysisSession session = open(options)) {
      return session.judge(comparison(options));
    }
  }

  /** Judges and renders. A refusal gives exit 2, with its message in {@code err}. */
  public Result analyze(Option... options) {
    var out = new StringWriter();
    var err = new StringWriter();
    try (AnalysisSession session = open(options)) {
      session.requireRoomForReports();
      Verdict verdict = session.judge(comparison(options));
      boolean showAll = choose(options).showAll;
      session.render(
          verdict, new ReportConsole(new PrintWriter(out), new PrintWriter(err), false, showAll));
      int exit =
          switch (verdict.outcome()) {
            case PASSED, NOTHING_CHECKED -> 0;
            case FAILED -> 1;
            case CANNOT_CHECK -> 2;
          };
      return new Result(exit, out.toString(), err.toString());
    } catch (CannotCheckException e) {
      return new Result(2, out.toString(), err + "cukecheck: error: " + e.getMessage() + "\n");
    }
  }

  /** The JSON Lines of a run, the summary last. */
  public List<JsonNode> lines(Option... options) {
    Result run =
        analyze(
            Stream.concat(Stream.of(reporters("jsonl")), Stream.of(options))
                .toArray(Option[]::new));
    assertThat(run.out()).as(run.err()).isNotEmpty();
    return run.out().lines().map(JsonMapper.shared()::readTree).toList();
  }

  /** The active findings, each as "RULE FILE:LINE" with the path from {@code features}. */
  public List<String> findings(Option... options) {
    return judge(options).active().stream()
        .map(judged -> judged.finding())
        .map(found -> found.rule() + " " + found.primary().span().place().replace("features/", ""))
        .toList();
  }

  /** Makes this a repository, if it is none yet, and commits every file. */
  public TestProject commit() {
    git("init", "--quiet", "--initial-branch=main");
    git("add", "--all");
    git("commit", "--quiet", "--message=change");
    return this;
  }

  /** Runs the real Git, untouched by the configuration of whoever runs the tests. */
  public String git(Object... args) {
    var git =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of("git", "-c", "user.name=test", "-c", "user.email=t@example.com"),
                        Stream.of(args).map(String::valueOf))
                    .toList())
            .directory(root.toFile())
            .redirectErrorStream(true);
    git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    git.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    git.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    try {
      Process process = git.start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue()).as(output).isZero();
      return output.strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Comparison comparison(Option... options) {
    return choose(options).comparison();
  }

  private static Choices choose(Option... options) {
    var choices = new Choices();
    Stream.of(options).forEach(option -> option.accept(choices));
    return choices;
  }
}
