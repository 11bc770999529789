package dev.cukecheck.pinned;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Bundles what a manifest pins, or adds a published package to a manifest. */
public final class PinnedInputs {
  private static final String USAGE =
      """
      usage: bundle MANIFEST DOWNLOADS OUTPUT
             pin MANIFEST DOWNLOADS NAME VERSION PATH...\
      """;

  private PinnedInputs() {}

  public static void main(String[] args) throws InterruptedException {
    try {
      if (args.length == 4 && args[0].equals("bundle")) {
        bundle(Path.of(args[1]), new Npm(Path.of(args[2])), Path.of(args[3]));
      } else if (args.length > 5 && args[0].equals("pin")) {
        List<String> include = List.of(args).subList(5, args.length);
        pin(Path.of(args[1]), new Npm(Path.of(args[2])), new NpmRelease(args[3], args[4]), include);
      } else {
        throw new BuildFailure(USAGE);
      }
    } catch (BuildFailure | IOException failure) {
      System.err.println("pinned inputs: " + failure.getMessage());
      System.exit(1);
    }
  }

  /**
   * Leaves exactly the pinned files in {@code output}, in a folder for each version. Where the
   * manifest has several packages, those folders lie in one for each package.
   */
  static void bundle(Path manifest, Npm npm, Path output) throws IOException, InterruptedException {
    List<Pin> pins = Manifest.read(manifest).packages();
    npm.fetch(pins.stream().map(Pin::release).toList());
    var departures = new ArrayList<String>();
    var bundled = new HashMap<Path, byte[]>();
    boolean severalPackages = pins.stream().map(Pin::name).distinct().count() > 1;
    for (Pin pin : pins) {
      Tarball tarball = Tarball.read(npm.tarball(pin.release()), pin.include());
      departures.addAll(pin.departures(tarball.blobHashes()));
      Path folder = output.resolve(severalPackages ? pin.name() : "").resolve(pin.version());
      tarball.files().forEach((path, content) -> bundled.put(folder.resolve(path), content));
    }
    if (!departures.isEmpty()) {
      throw new BuildFailure(
          "what npm gave differs from " + manifest + "\n  " + String.join("\n  ", departures));
    }
    PathUtils.cleanDirectory(Files.createDirectories(output));
    for (var file : bundled.entrySet()) {
      PathUtils.createParentDirectories(file.getKey());
      Files.write(file.getKey(), file.getValue());
    }
  }

  static void pin(Path manifest, Npm npm, NpmRelease release, List<String> include)
      throws IOException, InterruptedException {
    npm.fetch(List.of(release));
    Tarball tarball = Tarball.read(npm.tarball(release), include);
    for (String wanted : include) {
      if (tarball.files().keySet().stream().noneMatch(path -> Path.of(path).startsWith(wanted))) {
        throw new BuildFailure(release + " has no " + wanted);
      }
    }
    var pin =
        new Pin(
            release.name(), release.version(), tarball.integrity(), include, tarball.blobHashes());
    Manifest.read(manifest).with(pin).write(manifest);
  }
}
