package dev.cukecheck.cli.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * The JVM's record of the classes that commands load, which makes them start several times faster.
 * A package brings one ready-made; otherwise the first run records one in the user's cache folder.
 *
 * <p>The JVM crashes on a damaged cache, so each has a checksum in a file beside it.
 */
public final class StartupCache {
  /** The jar's time in a ready-made cache. The JVM ignores a cache if the jar has another time. */
  private static final FileTime PACKAGED = FileTime.from(Instant.parse("2020-01-01T00:00:00Z"));

  private static final Duration KEPT = Duration.ofDays(30);

  private final Installation installation;
  private final Path readyMade;

  StartupCache(Installation installation) {
    this.installation = installation;
    readyMade = installation.jar().resolveSibling("startup.aot");
  }

  /** Makes the ready-made cache of the installation that runs this. */
  public static void main(String[] args) throws IOException {
    new StartupCache(Installation.current()).recordReadyMade();
  }

  void recordReadyMade() throws IOException {
    Files.setLastModifiedTime(installation.jar(), PACKAGED);
    record(readyMade, Redirect.INHERIT);
    if (Files.size(readyMade) == 0) {
      throw new IOException("the JVM recorded no start-up cache");
    }
  }

  /** A sound cache, if there is one or the environment allows recording one in the folder. */
  Optional<Path> find(Optional<Path> folder, Map<String, String> environment) {
    if (isIntact(readyMade) && restoreTimeOfJar()) {
      return Optional.of(readyMade);
    }
    if (folder.isEmpty()) {
      return Optional.empty();
    }
    // A CI machine is new each time, and would pay for a cache without ever using it.
    boolean mayRecord =
        environment.getOrDefault("CI", "").isEmpty()
            || !environment.getOrDefault("CUKECHECK_CACHE", "").isEmpty();
    try {
      return recordedIn(folder.get(), mayRecord);
    } catch (IOException e) {
      return Optional.empty(); // Everything works without one.
    }
  }

  /** Installers such as npm and pip give every file the time of the installation. */
  private boolean restoreTimeOfJar() {
    try {
      if (!Files.getLastModifiedTime(installation.jar()).equals(PACKAGED)) {
        Files.setLastModifiedTime(installation.jar(), PACKAGED);
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private Optional<Path> recordedIn(Path folder, boolean mayRecord) throws IOException {
    Path jar = installation.jar();
    String version = Files.size(jar) + " " + Files.getLastModifiedTime(jar) + " " + runtime();
    Path file = folder.resolve("startup-" + Integer.toHexString(version.hashCode()) + ".aot");
    if (!isIntact(file)) {
      if (!mayRecord) {
        return Optional.empty();
      }
      System.err.println("cukecheck: preparing a faster start, once");
      deleteOld(folder, "startup-\\p{XDigit}+\\.aot.*");
      record(file, Redirect.DISCARD);
    }
    return Files.size(file) == 0 ? Optional.empty() : Optional.of(file);
  }

  /**
   * Deletes what was written long ago. If it is still needed, it is made again.
   *
   * @param names an exact pattern, since a folder that the user chose may hold other files
   */
  static void deleteOld(Path folder, String names) throws IOException {
    long limit = Instant.now().minus(KEPT).toEpochMilli();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path path : files) {
        // Neither call throws if another run has moved the file, or on Windows still uses it.
        File file = path.toFile();
        if (file.getName().matches(names) && file.lastModified() < limit) {
          file.delete();
        }
      }
    }
  }

  /** A failure leaves the file empty, so that it is not repeated on every run. */
  private void record(Path file, Redirect errors) throws IOException {
    Path draft = Path.of(file + "." + ProcessHandle.current().pid());
    List<String> options =
        new JvmOptions("analyze", Map.of()).with(Optional.empty(), Optional.empty());
    options.add("-XX:AOTCacheOutput=" + draft);
    options.add("-XX:+UnlockDiagnosticVMOptions");
    // Machine code would tie the cache to this processor.
    options.add("-XX:-AOTAdapterCaching");
    // With profiles, each run would compile whatever was hot in any part of the training.
    options.add("-XX:-AOTRecordTraining");
    ProcessBuilder training =
        installation
            .java(options, "dev.cukecheck.cli.StartupTraining", installation.examples().toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(errors);
    training.environment().keySet().removeAll(JvmOptions.STANDARD_VARIABLES);
    try {
      if (training.start().onExit().join().exitValue() != 0 || !Files.exists(draft)) {
        Files.write(draft, new byte[0]);
      }
      Files.writeString(checksumFile(file), checksum(draft));
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private boolean isIntact(Path file) {
    try {
      return Files.readString(checksumFile(file), ISO_8859_1).equals(checksum(file));
    } catch (IOException e) {
      return false;
    }
  }

  private static Path checksumFile(Path file) {
    return Path.of(file + ".sum");
  }

  /** It covers the jar and the runtime too, since a cache fits only those that it was made for. */
  private String checksum(Path file) throws IOException {
    var sum = new CRC32C();
    sum.update(runtime().getBytes(UTF_8));
    ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 18);
    for (Path part : List.of(file, installation.jar())) {
      try (FileChannel in = FileChannel.open(part)) {
        while (in.read(buffer.clear()) >= 0) {
          sum.update(buffer.flip());
        }
      }
    }
    return Long.toHexString(sum.getValue());
  }

  private String runtime() throws IOException {
    return System.getProperty("java.vm.version") + " " + Files.size(installation.modules());
  }
}
