package dev.cukecheck.cli;

import dev.cukecheck.approval.Approval;
import dev.cukecheck.approval.ApprovalVerdict;
import dev.cukecheck.approval.ComparisonPolicy;
import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.allowance.DroppedPath;
import dev.cukecheck.approval.report.VerdictReport;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Severity;
import dev.cukecheck.kit.Purpose;
import dev.cukecheck.kit.Sample;
import dev.cukecheck.stream.StreamValidator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Approves a stream against a sample of the kit, or against another stream.",
    sortOptions = false)
final class CompareCommand extends Subcommand {
  private static final int MANY_ENVELOPES = 50_000;

  enum Format {
    TEXT,
    JSON
  }

  @Parameters(
      index = "0",
      paramLabel = "ACTUAL",
      description = "The stream to approve; - is standard input.")
  String actual = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "EXPECTED",
      description = "A golden stream.")
  @Nullable Path expected;

  @Option(
      names = "--sample",
      paramLabel = "NAME",
      description = "Expect this sample's reference stream.")
  @Nullable String sample;

  @Option(
      names = "--kit",
      paramLabel = "VERSION",
      description = "The sample's kit (default: the bundled one).")
  @Nullable String kit;

  @Option(
      names = "--allow",
      paramLabel = "NAME",
      split = ",",
      description = "Add optional allowances.")
  List<String> allowed = new ArrayList<>();

  @Option(
      names = "--without",
      paramLabel = "NAME",
      split = ",",
      description = "Switch default allowances off.")
  List<String> withheld = new ArrayList<>();

  @Option(
      names = "--drop",
      paramLabel = "PATH",
      description = "Leave out a JSON path, such as $$.hook.name.")
  List<String> dropped = new ArrayList<>();

  @Option(names = "--ordered", description = "Test cases must start in the expected order.")
  boolean ordered;

  @Option(
      names = "--protocol",
      paramLabel = "VERSION",
      description = "The Messages version that ACTUAL must declare.")
  @Nullable String protocol;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  Format format = Format.TEXT;

  @Mixin KitOptions kits = new KitOptions();

  @Override
  public Integer call() {
    ComparisonPolicy policy = policy();
    Approval approval = approval();
    collectAfterReading(approval.expected());
    StreamValidator validator =
        protocol == null ? new StreamValidator() : new StreamValidator().demanding(protocol);
    RecordedStream stream =
        actual.equals("-")
            ? RecordedStream.read("<stdin>", console().in(), validator)
            : RecordedStream.read(Path.of(actual), validator);
    collectAfterReading(stream);
    for (Finding finding : stream.validation().findings()) {
      if (finding.severity() == Severity.WARNING) {
        console()
            .warn(
                "%s: %s [%s]"
                    .formatted(
                        finding.primary().span().place(), finding.message(), finding.rule()));
      }
    }
    ApprovalVerdict verdict = approval.judge(stream, policy);
    var report =
        new VerdictReport(verdict, stream.name(), approval.expected().name(), approval.errata());
    console().out().print(format == Format.JSON ? report.json() : report.text(console().colour()));
    return verdict.approved() ? Exit.PASSED : Exit.FINDINGS;
  }

  /**
   * What validating a long stream leaves is as large as the stream, and the JVM would rather grow.
   */
  private static void collectAfterReading(RecordedStream stream) {
    if (stream.envelopes().size() > MANY_ENVELOPES) {
      System.gc();
    }
  }

  private Approval approval() {
    if (expected != null && sample == null) {
      return new Approval(RecordedStream.read(expected, new StreamValidator()), ordered);
    }
    if (sample != null && expected == null) {
      Sample chosen = kits.kit(kit).sample(sample);
      var purposes = new HashSet<>(chosen.purposes());
      if (ordered) {
        purposes.add(Purpose.ORDER);
      }
      return new Approval(RecordedStream.referenceOf(chosen), purposes);
    }
    throw new CannotCheckException("give either an EXPECTED stream or --sample NAME");
  }

  private ComparisonPolicy policy() {
    Stream<Allowance> extras =
        Stream.concat(
            allowed.stream().map(Allowances::optional), dropped.stream().map(DroppedPath::new));
    var defaults = new ArrayList<>(Allowances.DEFAULTS);
    defaults.removeAll(withheld.stream().map(Allowances::byDefault).toList());
    return new ComparisonPolicy(defaults, extras.distinct().toList());
  }
}
