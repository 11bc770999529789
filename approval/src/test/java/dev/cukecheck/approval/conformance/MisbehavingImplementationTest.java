package dev.cukecheck.approval.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleError.Kind;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.kit.Kit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fake implementations, as shell scripts. */
class MisbehavingImplementationTest {
  private static final Duration PATIENT = Duration.ofSeconds(60);

  @TempDir Path folder;

  @Test
  void anExitCodeAloneIsNoError() throws Exception {
    assertThat(run("cp minimal.ndjson \"$1\"; echo noise; exit 1", PATIENT).status())
        .isEqualTo(Status.APPROVED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exit 3                                          | REFUSED   | it exited with 3 without starting a run
          head -n 2 minimal.ndjson >"$1"; exit 2          | REFUSED   | it exited with 2 without starting a run
          echo Unknown option >"$1"; exit 2               | REFUSED   | it exited with 2 without starting a run: Unknown option
          exit 127                                        | CRASH     | it exited with 127 and wrote no stream
          cp minimal.ndjson "$1"; kill -s KILL $$         | CRASH     | it was ended by signal 9
          head -n 8 minimal.ndjson >"$1"; exit 1          | CRASH     | it exited with 1 before its stream was complete
          head -c 1500 minimal.ndjson >"$1"; exit 1       | CRASH     | it exited with 1 before its stream was complete
          true                                            | NO_OUTPUT | it wrote no stream
          mkfifo "$1"                                     | NO_OUTPUT | it wrote no stream
          echo 1 scenario passed >"$1"                    | GARBAGE   | line 1 of its output is not a JSON object: 1 scenario passed
          (cat minimal.ndjson; echo Done) >"$1"; exit 1   | GARBAGE   | line 13 of its output is not a JSON object: Done
          """)
  void isReportedWithItsStandardError(String script, Kind kind, String message) throws Exception {
    SampleResult result = run("echo \"trouble in $PWD\" >&2; " + script, PATIENT);

    assertThat(result.status()).isEqualTo(Status.ERROR);
    assertThat(result.breakdown())
        .isEqualTo(new SampleError(kind, message, "trouble in <scratch>/samples/minimal"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          minimal | ''                                                            | CRASH
          minimal | TypeError: x is not a function at load (/lib/run.js:3:9)      | CRASH
          minimal | Error: Could not find or load main class Runner               | CRASH
          retry   | cli.rb:12: uninitialized constant Runner (NameError)          | CRASH
          retry   | cli.rb:12: invalid option: --retry (InvalidOption)            | REFUSED
          minimal | Not a feature file: minimal.feature at Parser(Parser.java:40) | REFUSED
          minimal | This is not supported yet                                     | REFUSED
          """)
  void aRunnerThatCannotStartHasNotRefused(String sample, String complaint, Kind kind)
      throws Exception {
    assertThat(kinds(conformance("echo '%s' >&2; exit 1".formatted(complaint), PATIENT), sample))
        .containsExactly(kind);
  }

  @Test
  void oneComplaintAboutEverySampleIsACrash() throws Exception {
    Conformance conformance = conformance("echo This needs a newer runtime >&2; exit 1", PATIENT);

    assertThat(kinds(conformance, "minimal", "retry")).containsExactly(Kind.CRASH, Kind.CRASH);
    assertThat(kinds(conformance, "retry", "retry-pending"))
        .containsExactly(Kind.REFUSED, Kind.REFUSED);
  }

  private static List<Kind> kinds(Conformance conformance, String... samples) throws Exception {
    return conformance.run(List.of(samples), 1, (_, _) -> {}).samples().stream()
        .map(SampleResult::breakdown)
        .filter(Objects::nonNull)
        .map(SampleError::kind)
        .toList();
  }

  @Test
  void aLongComplaintOnStandardOutputIsShownByItsEnds() throws Exception {
    SampleError breakdown = run("echo Unknown option; seq 100000; exit 1", PATIENT).breakdown();

    assertThat(breakdown.stderr())
        .contains("standard output)\nUnknown option")
        .endsWith("100000")
        .hasSizeLessThan(5_000);
  }

  @Test
  void aHangEndsWithAllThatItStarted() throws Exception {
    Path pids = folder.resolve("pids");
    SampleResult result =
        run(
            "sleep 600 & echo $! >'%s'; echo stuck >&2; wait".formatted(pids),
            Duration.ofSeconds(2));

    assertThat(result.breakdown())
        .isEqualTo(new SampleError(Kind.HANG, "it was stopped after 2 seconds", "stuck"));
    assertEnds(pids);
  }

  @Test
  void anOrphanEndsToo() throws Exception {
    assumeTrue(new Programs(Path.of(""), System.getenv()).find("setsid").isPresent());
    Path pids = folder.resolve("pids");
    run("(sleep 600 & echo $! >'%s')".formatted(pids), PATIENT);

    assertEnds(pids);
  }

  @Test
  void runsInAScratchCopyThatIsRemoved() throws Exception {
    Path where = folder.resolve("where");
    run("pwd >'%s'; rm minimal.feature".formatted(where), PATIENT);

    assertThat(Path.of(Files.readString(where).strip())).hasFileName("minimal").doesNotExist();
  }

  private SampleResult run(String script, Duration timeout) throws Exception {
    return conformance(script, timeout).check("minimal", (_, _) -> {});
  }

  private Conformance conformance(String script, Duration timeout) throws Exception {
    Files.writeString(folder.resolve("fake.sh"), script);
    ConformanceProfile profile =
        ConformanceProfile.read(
            Files.writeString(
                folder.resolve("fake.yml"),
                "{implementation: fake, kit: 31.0.2, protocol: 35.0.0, command: [sh, '{here}/fake.sh', '{output}']}"));
    return new Conformance(profile, SampleChecker.ofCommand(profile, Kit.bundled(), timeout));
  }

  /** A process that nobody has reaped yet is still listed, but without its command. */
  private static void assertEnds(Path pidFile) throws Exception {
    long pid = Long.parseLong(Files.readString(pidFile).strip());
    Supplier<Optional<String>> command =
        () -> ProcessHandle.of(pid).flatMap(process -> process.info().command());
    for (int tries = 0; tries < 200 && command.get().isPresent(); tries++) {
      Thread.sleep(50);
    }
    assertThat(command.get()).isEmpty();
  }
}
