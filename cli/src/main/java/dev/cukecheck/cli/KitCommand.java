package dev.cukecheck.cli;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.approval.fixtures.Fixtures;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCopy;
import dev.cukecheck.kit.KitManifest;
import dev.cukecheck.kit.Sample;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "kit",
    description =
        "Lists, exports, verifies and syncs the Compatibility Kit and the fixture suites.",
    subcommands = {
      KitCommand.Listing.class,
      KitCommand.Export.class,
      KitCommand.Verify.class,
      KitSyncCommand.class
    })
final class KitCommand {

  /** A command on one version of the kit. */
  abstract static class OnKit extends Subcommand {
    @Option(
        names = "--kit",
        paramLabel = "VERSION",
        description = "A synced version (default: the bundled one).")
    @Nullable String version;

    @Mixin KitOptions kits = new KitOptions();

    final Kit kit() {
      return kits.kit(version);
    }
  }

  @Command(name = "list", description = "Lists the samples, each with its arguments.")
  static final class Listing extends OnKit {
    @Mixin FixtureSuiteOption suite = new FixtureSuiteOption();

    @Override
    public Integer call() {
      FixtureSuite chosen = suite.orKit();
      if (chosen != FixtureSuite.KIT) {
        Fixtures.of(
                kits.cache().of(chosen).kit(requireNonNullElse(version, chosen.pinnedVersion())))
            .keySet()
            .forEach(name -> console().out().println(TerminalText.line(name)));
        return Exit.PASSED;
      }
      for (Sample sample : kit().samples()) {
        console()
            .out()
            .println(
                TerminalText.line(sample.name() + "  " + String.join(" ", sample.arguments()))
                    .strip());
      }
      return Exit.PASSED;
    }
  }

  @Command(name = "export", description = "Writes the samples and their licence to a folder.")
  static final class Export extends OnKit {
    @Parameters(paramLabel = "DIR", description = "The folder; it is created where needed.")
    Path folder = Path.of("");

    @Option(names = "--force", description = "Overwrite files that have other content.")
    boolean force;

    @Override
    public Integer call() {
      Kit kit = kit();
      kit.export(folder, force);
      console()
          .out()
          .println(
              TerminalText.line(
                  "exported kit "
                      + kit.version()
                      + " to "
                      + folder
                      + ": "
                      + KitReport.size(kit.manifest())));
      return Exit.PASSED;
    }
  }

  @Command(name = "verify", description = "Checks blob hashes and the sample inventory, offline.")
  static final class Verify extends OnKit {
    @Parameters(
        arity = "0..1",
        paramLabel = "DIR",
        description = "A copy of the kit (default: cukecheck's own).")
    @Nullable Path folder;

    @Option(
        names = "--manifest",
        paramLabel = "FILE",
        description = "Check DIR against this manifest.")
    @Nullable Path manifest;

    @Override
    public Integer call() {
      if (manifest != null && (folder == null || version != null)) {
        throw new CannotCheckException(
            "--manifest needs a DIR to check, and takes the place of --kit");
      }
      var report = new KitReport(console());
      if (folder == null) {
        Kit kit = kit();
        return report.departures(kit.verify(), "kit " + kit.version(), kit.manifest());
      }
      KitManifest expected =
          manifest == null ? kit().manifest() : KitManifest.read(manifest, FixtureSuite.KIT);
      return report.copy(KitCopy.in(folder, expected).verify(), folder, expected);
    }
  }
}
