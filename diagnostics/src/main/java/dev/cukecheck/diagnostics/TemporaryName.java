package dev.cukecheck.diagnostics;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Names for what exists only during a run. The JDK's own come from a SecureRandom, whose seeding on
 * Windows asks every network adapter. These need not be secret: creating one that exists fails.
 */
public final class TemporaryName {
  private TemporaryName() {}

  /** For a draft that is to take the file's place. The caller creates it as a new file. */
  public static Path beside(Path file) {
    return file.toAbsolutePath().resolveSibling("." + random() + ".tmp");
  }

  /** Creates a folder, for this user alone, in the system's temporary folder. */
  public static Path folder() throws IOException {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"), random());
    return Windows.IS_HOST
        ? Files.createDirectory(folder)
        : Files.createDirectory(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  private static String random() {
    return "cukecheck-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
  }
}
