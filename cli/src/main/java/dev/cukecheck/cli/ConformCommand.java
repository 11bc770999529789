package dev.cukecheck.cli;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.conformance.Conformance;
import dev.cukecheck.approval.conformance.KitChecker;
import dev.cukecheck.approval.conformance.RecordedImplementation;
import dev.cukecheck.approval.conformance.SampleChecker;
import dev.cukecheck.approval.conformance.StreamArchive;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.report.ConformanceReports;
import dev.cukecheck.approval.report.TerminalMatrix;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "conform",
    description =
        "Runs an implementation on every sample of the kit or of a fixture suite, and reports.",
    sortOptions = false)
final class ConformCommand extends Subcommand {
  private static final int LONGEST_TIMEOUT = 86_400;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "A profile to run. Repeat it to set several side by side.")
  List<Path> profiles = new ArrayList<>();

  @Option(
      names = "--results",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Result files of earlier runs to report on.")
  List<Path> resultFiles = new ArrayList<>();

  @Option(
      names = "--init",
      description = "Write a profile to start from: the --profile FILE, or conformance.yml.")
  boolean init;

  @Option(
      names = "--accept",
      description = "Write the samples that fail into the profile, as exclusions to be explained.")
  boolean accept;

  @Option(
      names = "--streams",
      paramLabel = "DIR",
      description = "Judge recorded streams in place of running the command.")
  @Nullable Path streams;

  @Option(
      names = "--sample",
      paramLabel = "NAME",
      split = ",",
      description = "Run only these samples.")
  List<String> samples = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Write the result file, the reports and the streams here.")
  @Nullable Path output;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Samples to run at once (default: one for each processor).")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time limit for a sample, in place of the profile's.")
  @Nullable Integer timeout;

  @Mixin FixtureSuiteOption suite = new FixtureSuiteOption();

  @Mixin KitOptions kits = new KitOptions();

  @Override
  public Integer call() throws InterruptedException {
    if (init) {
      Path file = profiles.isEmpty() ? Path.of("conformance.yml") : profiles.getFirst();
      ConformanceProfile.writeStarter(file, suite.orKit());
      console().out().println(TerminalText.line("wrote " + file));
      return Exit.PASSED;
    }
    checkOptions();
    List<ConformanceProfile> loaded = profiles.stream().map(ConformanceProfile::read).toList();
    List<Result> earlier = resultFiles.stream().map(Result::read).toList();
    List<String> titles =
        Stream.concat(
                loaded.stream().map(ConformanceProfile::reportName),
                earlier.stream().map(Result::reportName))
            .toList();
    List<String> stems = ConformanceReports.fileStems(titles);
    stems.stream()
        .limit(loaded.size())
        .forEach(stem -> archive(stem).ifPresent(StreamArchive::claim));
    if (output != null) {
      ConformanceReports.discard(titles, output, resultFiles);
    }
    var results = new ArrayList<Result>();
    for (int i = 0; i < loaded.size(); i++) {
      results.add(run(loaded.get(i), stems.get(i)));
    }
    results.addAll(earlier);
    console()
        .out()
        .print(
            results.stream()
                .map(result -> TerminalMatrix.render(result, console().colour()))
                .collect(joining("\n")));
    if (output != null) {
      ConformanceReports.write(results, output);
    }
    return results.stream().allMatch(Result::passed) ? Exit.PASSED : Exit.FINDINGS;
  }

  private void checkOptions() {
    if (suite.given().isPresent()) {
      throw new CannotCheckException("--suite goes with --init; a profile names its own `suite`");
    }
    if (profiles.isEmpty() && resultFiles.isEmpty()) {
      throw new CannotCheckException(
          "give --profile FILE; `cukecheck conform --init` writes one to start from");
    }
    if (streams != null && profiles.size() != 1) {
      throw new CannotCheckException("--streams goes with exactly one --profile");
    }
    if (accept && profiles.isEmpty()) {
      throw new CannotCheckException("--accept needs a --profile to write to");
    }
    if (jobs < 1) {
      throw new CannotCheckException("--jobs must be 1 or more");
    }
    if (timeout != null && (timeout < 1 || timeout > LONGEST_TIMEOUT)) {
      throw new CannotCheckException("--timeout must be from 1 to " + LONGEST_TIMEOUT + " seconds");
    }
  }

  private Optional<StreamArchive> archive(String stem) {
    return Optional.ofNullable(output)
        .filter(_ -> streams == null)
        .map(folder -> new StreamArchive(folder.resolve(stem)));
  }

  private Result run(ConformanceProfile profile, String stem) throws InterruptedException {
    try (SampleChecker checker = checkerFor(profile)) {
      return run(profile, new Conformance(profile, checker), stem);
    }
  }

  private SampleChecker checkerFor(ConformanceProfile profile) {
    if (streams != null && profile.suite() != FixtureSuite.KIT) {
      throw new CannotCheckException(
          "--streams goes with the kit; a fixture suite needs its adapter");
    }
    Kit kit = profile.kitIn(kits.cache());
    return streams != null
        ? new KitChecker(profile, kit, new RecordedImplementation(streams))
        : SampleChecker.ofCommand(
            profile, kit, timeout == null ? profile.timeout() : Duration.ofSeconds(timeout));
  }

  private Result run(ConformanceProfile profile, Conformance conformance, String stem)
      throws InterruptedException {
    List<String> chosen = conformance.choose(samples);
    conformance.warnings(streams == null ? chosen : List.of()).forEach(console()::warn);
    Optional<StreamArchive> archive = archive(stem);
    var done = new AtomicInteger();
    Result outcome =
        conformance.run(
            chosen,
            jobs,
            (result, files) -> {
              archive.ifPresent(each -> each.finished(result, files));
              String progress =
                  "[%s/%s] %s: %s"
                      .formatted(
                          done.incrementAndGet(),
                          chosen.size(),
                          result.sample(),
                          result.status().label());
              console().err().println(TerminalText.line(progress));
            });
    long failing = outcome.count(Status.FAILED) + outcome.count(Status.ERROR);
    if (!accept || failing == 0) {
      return outcome;
    }
    Result accepted = conformance.accept(outcome);
    console()
        .err()
        .println(
            TerminalText.line(
                "added %s to %s; replace each reason with your own"
                    .formatted(Words.count(failing, "exclusion"), profile.file())));
    return accepted;
  }
}
