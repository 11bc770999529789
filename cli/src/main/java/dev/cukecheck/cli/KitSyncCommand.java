package dev.cukecheck.cli;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCopy;
import dev.cukecheck.kit.KitDifference;
import dev.cukecheck.kit.KitManifest;
import dev.cukecheck.kit.KitPackage;
import dev.cukecheck.kit.Upstream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sync",
    description =
        "Verifies a manifest against its commit in upstream's repository; or reports drift; or pins a version.",
    sortOptions = false)
final class KitSyncCommand extends Subcommand {
  @Option(
      names = "--repository",
      paramLabel = "URL_OR_DIR",
      description = "The repository (default: upstream's, on GitHub).")
  @Nullable String repository;

  @Mixin FixtureSuiteOption suite = new FixtureSuiteOption();

  @Option(
      names = "--manifest",
      paramLabel = "FILE",
      description = "The manifest to check, or with --pin or --integrity to write.")
  @Nullable Path manifestFile;

  @Option(
      names = "--drift",
      paramLabel = "REVISION",
      description = "Report how this revision departs from the manifest, or from the bundled one.")
  @Nullable String drift;

  @Option(
      names = "--pin",
      paramLabel = "REVISION",
      description = "Store this revision in the cache.")
  @Nullable String pin;

  @Option(
      names = "--package",
      paramLabel = "FILE_OR_DIR",
      description =
          "Store a published package in the cache, if it has the digest or fits the manifest.")
  @Nullable Path published;

  @Option(
      names = "--integrity",
      paramLabel = "DIGEST",
      description = "The digest of the package file, as a lock file gives it.")
  @Nullable String integrity;

  @Option(
      names = "--as",
      paramLabel = "VERSION",
      description =
          "The version that profiles will name (default: that of the tag or the npm package).")
  @Nullable String version;

  @Mixin KitOptions kits = new KitOptions();

  @Override
  public Integer call() {
    if (Stream.of(drift, pin, published).filter(Objects::nonNull).count() > 1) {
      throw new CannotCheckException("give only one of --drift, --pin and --package");
    }
    if (integrity != null && (published == null || Files.isDirectory(published))) {
      throw new CannotCheckException("--integrity goes with --package and the packed file");
    }
    if (pin != null) {
      return pin(pin);
    }
    if (published != null) {
      if (suite.orKit() != FixtureSuite.KIT) {
        throw new CannotCheckException(
            "no package holds that suite; sync it from Git, without --package");
      }
      return Files.isDirectory(published) ? takeFolder(published) : takeFile(published);
    }
    KitManifest manifest =
        manifestFile == null && (drift != null || suite.orKit() != FixtureSuite.KIT)
            ? suite.orKit().pinnedManifest()
            : manifest();
    String revision = requireNonNullElse(drift, manifest.revision());
    if (KitPackage.isDigest(revision)) {
      throw new CannotCheckException(
          manifestFile
              + " describes a package and no commit; give that package with --package FILE");
    }
    try (Upstream upstream = open(manifest.suite())) {
      List<KitDifference> departures = manifest.departuresOf(upstream.manifest(revision));
      if (drift == null && departures.isEmpty()) {
        upstream.storeFiles(manifest, kits.cache());
      }
      return new KitReport(console()).departures(departures, "revision " + revision, manifest);
    }
  }

  private Upstream open(FixtureSuite of) {
    return Upstream.open(of, requireNonNullElse(repository, of.url()));
  }

  private int pin(String revision) {
    String name = version(Upstream.versionOf(revision));
    try (Upstream upstream = open(suite.orKit())) {
      return pinned(upstream.storeAs(revision, name, kits.cache()));
    }
  }

  private int pinned(Kit kit) {
    if (manifestFile != null) {
      kit.manifest().export(manifestFile);
    }
    return new KitReport(console()).stored(kit);
  }

  private int takeFile(Path file) {
    if (integrity != null) {
      KitPackage packed = KitPackage.read(file, integrity);
      return pinned(kits.cache().store(packed.as(version(packed.manifest().packageVersion()))));
    }
    if (manifestFile == null || !KitPackage.isDigest(manifest().revision())) {
      throw new CannotCheckException(
          "give the package's digest with --integrity, or a --manifest that was pinned from it");
    }
    KitManifest manifest = manifest();
    KitPackage packed = KitPackage.read(file, manifest.revision());
    List<KitDifference> departures = manifest.departuresOf(packed.manifest());
    if (departures.isEmpty()) {
      Optional<String> name = Optional.ofNullable(version).or(packed.manifest()::packageVersion);
      name.ifPresentOrElse(
          each -> kits.cache().store(packed.as(each)),
          () -> kits.cache().storeFiles(packed.as(file.toString())));
    }
    return new KitReport(console()).departures(departures, file.toString(), manifest);
  }

  private int takeFolder(Path folder) {
    String name = version(Optional.empty());
    KitManifest manifest = manifest();
    KitCopy copy = KitCopy.in(folder, manifest);
    var report = new KitReport(console());
    int exit = report.copy(copy.verify(), folder, manifest);
    return exit == Exit.PASSED ? report.stored(copy.storeAs(name, kits.cache())) : exit;
  }

  private KitManifest manifest() {
    if (manifestFile == null) {
      throw new CannotCheckException(
          "give --manifest FILE; `kit sync --pin REVISION --manifest FILE` writes one");
    }
    // Only Git can give the suite that a manifest names by itself.
    return suite.given().isEmpty() && published == null
        ? KitManifest.read(manifestFile)
        : KitManifest.read(manifestFile, suite.orKit());
  }

  private String version(Optional<String> implied) {
    return Optional.ofNullable(version)
        .or(() -> implied)
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "say with --as VERSION what profiles are to call this kit"));
  }
}
