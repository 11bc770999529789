package dev.cukecheck.cli;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.schema.MessagesSchema;
import dev.cukecheck.stream.StreamValidator;
import dev.cukecheck.stream.ValidationReport;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code cukecheck validate}. */
@Command(
    name = "validate",
    description = "Checks Messages streams against their schema and the stream rules.")
final class ValidateCommand extends Subcommand {
  private static final String STANDARD_INPUT = "-";

  enum Format {
    TEXT,
    JSON,
    SARIF,
    JUNIT
  }

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "A stream (NDJSON); - is standard input.")
  List<String> files = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, sarif or junit.")
  Format format = Format.TEXT;

  @Option(
      names = "--protocol",
      paramLabel = "VERSION",
      description = "Demand that each stream declare this protocol version.")
  @Nullable String protocol;

  @Option(
      names = "--schema",
      paramLabel = "FILE",
      description = "Use this JSON Schema in place of the declared version's.")
  @Nullable Path schema;

  @Option(names = "--partial", description = "Check the beginning of a run that is still going.")
  boolean partial;

  @Override
  public Integer call() {
    StreamValidator validator = validator();
    var report = new ValidationReport();
    for (Path file : paths()) {
      try {
        report.add(
            file.toString().equals(STANDARD_INPUT)
                ? validator.validate(STANDARD_INPUT, console().in())
                : validator.validate(file));
      } catch (CannotCheckException e) {
        String reason = String.valueOf(e.getMessage());
        console().fail(reason);
        report.addFailure(PortablePath.of(file), reason);
      }
    }
    console()
        .out()
        .print(
            switch (format) {
              case TEXT -> report.text(console().colour());
              case JSON -> report.json();
              case SARIF -> report.sarif();
              case JUNIT -> report.junit();
            });
    if (!report.allChecked()) {
      return Exit.CANNOT_CHECK;
    }
    return report.allValid() ? Exit.PASSED : Exit.FINDINGS;
  }

  private List<Path> paths() {
    return files.stream()
        .flatMap(file -> Wildcards.expand(file, FileSystems.getDefault()).stream())
        .distinct()
        .toList();
  }

  private StreamValidator validator() {
    var validator = new StreamValidator();
    if (protocol != null) {
      validator = validator.demanding(protocol);
    }
    if (schema != null) {
      validator = validator.withSchema(MessagesSchema.read(schema));
    }
    return partial ? validator.partial() : validator;
  }
}
