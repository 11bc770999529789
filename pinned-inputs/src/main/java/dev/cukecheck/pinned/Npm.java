package dev.cukecheck.pinned;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Gets tarballs through the user's own npm, so that their registry, proxy and cache apply. */
record Npm(Path downloads) {

  Path tarball(NpmRelease release) {
    return downloads.resolve(release.tarball());
  }

  /** Fetches those not yet here, in one call. An interrupted call leaves no half tarball. */
  void fetch(List<NpmRelease> releases) throws IOException, InterruptedException {
    List<NpmRelease> absent =
        releases.stream().filter(each -> !Files.exists(tarball(each))).toList();
    if (absent.isEmpty()) {
      return;
    }
    Path staging = Files.createTempDirectory(Files.createDirectories(downloads), "packing");
    try {
      pack(absent, staging);
      for (NpmRelease release : absent) {
        Files.move(staging.resolve(release.tarball()), tarball(release), ATOMIC_MOVE);
      }
    } finally {
      PathUtils.deleteDirectory(staging);
    }
  }

  private static void pack(List<NpmRelease> releases, Path folder)
      throws IOException, InterruptedException {
    var command =
        new ArrayList<>(
            List.of(
                File.separatorChar == '\\' ? "npm.cmd" : "npm",
                "pack",
                "--ignore-scripts",
                "--prefer-offline",
                "--loglevel=error"));
    releases.forEach(release -> command.add(release.toString()));
    Process npm =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start();
    if (npm.waitFor() != 0) {
      throw new BuildFailure(
          "npm could not fetch " + releases.getFirst().name() + "; its own message is above");
    }
  }
}
