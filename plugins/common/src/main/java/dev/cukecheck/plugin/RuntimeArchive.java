package dev.cukecheck.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The artifact that holds cukecheck and a Java to run it on, for one platform. */
public final class RuntimeArchive {
  private static final List<String> PLATFORMS =
      List.of("linux-x64", "linux-arm64", "macos-x64", "macos-arm64", "windows-x64");

  /** Java's reader of ZIP files does not show modes. */
  private static final Pattern PROGRAM =
      Pattern.compile("[^/]*/runtime/(?:bin/.*|lib/jspawnhelper)");

  private RuntimeArchive() {}

  /** Its group, artifact, version and classifier for this machine. Its extension is zip. */
  public static String coordinates(String version) {
    return "dev.cukecheck:cukecheck-runtime:%s:%s"
        .formatted(version, platform(System.getProperty("os.name"), System.getProperty("os.arch")));
  }

  static String platform(String system, String processor) {
    String os = system.toLowerCase(Locale.ROOT).replaceFirst("^mac.*", "macos").split(" ", -1)[0];
    String platform =
        switch (processor) {
          case "amd64", "x86_64" -> os + "-x64";
          // Windows on Arm runs x64 programs.
          case "aarch64" -> os.equals("windows") ? "windows-x64" : os + "-arm64";
          default -> os + "-" + processor;
        };
    if (!PLATFORMS.contains(platform)) {
      throw new PluginException(
          "cukecheck has no runtime for %s on %s, only for %s"
              .formatted(system, processor, String.join(", ", PLATFORMS)));
    }
    return platform;
  }

  /**
   * Gives the folder under {@code cache} that holds the archive's files, and writes those that it
   * lacks. Each file appears whole, so any number of builds may do this at once, or be killed.
   */
  static Path unpack(Path archive, Path cache) {
    try (var zip = new ZipFile(archive.toFile())) {
      List<? extends ZipEntry> entries = Collections.list(zip.entries());
      Path home = cache.toAbsolutePath().normalize().resolve(contentKey(entries));
      for (ZipEntry entry : entries) {
        String name = entry.getName().substring(entry.getName().indexOf('/') + 1);
        Path file = home.resolve(name).normalize();
        if (!file.startsWith(home)) {
          throw new IOException(entry.getName() + " leads out of its folder");
        }
        if (!entry.isDirectory() && !isWhole(file, entry)) {
          write(zip, entry, file);
        }
        allowRunning(entry, file);
      }
      return home;
    } catch (IOException e) {
      throw new PluginException("cukecheck cannot unpack %s into %s".formatted(archive, cache), e);
    }
  }

  /** A version that is built again must not find the files of the earlier build. */
  private static String contentKey(List<? extends ZipEntry> entries) {
    String listing =
        entries.stream().map(e -> e.getName() + " " + e.getCrc()).collect(Collectors.joining("\n"));
    return UUID.nameUUIDFromBytes(listing.getBytes(UTF_8)).toString();
  }

  private static void allowRunning(ZipEntry entry, Path file) {
    if (PROGRAM.matcher(entry.getName()).matches() && !Files.isExecutable(file)) {
      file.toFile().setExecutable(true, false);
    }
  }

  private static boolean isWhole(Path file, ZipEntry entry) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) == entry.getSize();
  }

  private static void write(ZipFile zip, ZipEntry entry, Path file) throws IOException {
    Files.createDirectories(file.getParent());
    Path draft =
        file.resolveSibling(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE) + ".part");
    try (InputStream in = zip.getInputStream(entry)) {
      Files.copy(in, draft);
      // A file that replaces another build's copy must look the same to that build.
      Files.setLastModifiedTime(draft, entry.getLastModifiedTime());
      allowRunning(entry, draft);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Windows does not replace a file that the faster build has opened.
      if (!isWhole(file, entry)) {
        throw e;
      }
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
