package dev.cukecheck.cli;

import dev.cukecheck.diagnostics.TerminalText;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCopy;
import dev.cukecheck.kit.KitDifference;
import dev.cukecheck.kit.KitManifest;
import dev.cukecheck.kit.KitPackage;
import dev.cukecheck.kit.Sample;
import java.nio.file.Path;
import java.util.List;

/** Prints what the kit commands found, and gives their exit code. */
record KitReport(Console console) {

  static String size(KitManifest manifest) {
    String files = Words.count(manifest.files().size(), "file");
    // In the other suites, one file may hold many samples.
    return manifest.suite() == FixtureSuite.KIT
        ? Words.count(manifest.samples().size(), "sample") + ", " + files
        : files;
  }

  int departures(List<KitDifference> departures, String subject, KitManifest manifest) {
    departures.forEach(departure -> say(departure.toString()));
    String origin = "the manifest of " + origin(manifest);
    if (departures.isEmpty()) {
      say("verified: " + subject + " matches " + origin + " (" + size(manifest) + ")");
      return Exit.PASSED;
    }
    say(
        "failed: "
            + subject
            + " departs from "
            + origin
            + " in "
            + Words.count(departures.size(), "place"));
    return Exit.FINDINGS;
  }

  int copy(KitCopy.Verification verification, Path folder, KitManifest manifest) {
    if (verification.absentDefinitions() > 0) {
      console.warn(
          "not checked, because the copy has none: "
              + Words.count(verification.absentDefinitions(), "TypeScript file"));
    }
    if (!verification.unlisted().isEmpty()) {
      console.warn(
          "not checked, because the manifest doesn't list them: "
              + String.join(", ", verification.unlisted()));
    }
    return departures(verification.departures(), folder.toString(), manifest);
  }

  int stored(Kit kit) {
    List<String> lacking =
        kit.samples().stream().filter(sample -> !sample.hasReference()).map(Sample::name).toList();
    if (kit.manifest().suite() == FixtureSuite.KIT && !lacking.isEmpty()) {
      console.warn(
          "these samples cannot be run, because the manifest lists no reference for them: "
              + String.join(", ", lacking));
    }
    say(
        "stored "
            + kit.label()
            + " from "
            + origin(kit.manifest())
            + " ("
            + size(kit.manifest())
            + ")");
    return Exit.PASSED;
  }

  private static String origin(KitManifest manifest) {
    return KitPackage.isDigest(manifest.revision())
        ? manifest.source()
        : manifest.source() + " at " + manifest.revision();
  }

  private void say(String line) {
    console.out().println(TerminalText.line(line));
  }
}
