package dev.cukecheck.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** The native libraries inside jars, which are named {@code lib/PLATFORM-NAME.EXTENSION}. */
final class NativeLibraries {
  private static final Pattern FILE = Pattern.compile(".*\\.(so(\\.\\d+)*|dylib|jnilib|dll)");

  private NativeLibraries() {}

  static boolean isOne(String path) {
    return FILE.matcher(path).matches();
  }

  /** The name that a library has on every platform, such as {@code tree-sitter-go}. */
  static String name(String path) {
    String name = path.substring(0, path.lastIndexOf('.'));
    for (Platform platform : Platform.values()) {
      name = name.replace(folderAndPrefix(platform), "");
    }
    return name;
  }

  /** Takes those of the other platforms out of a jar. */
  static void keepOnly(Platform platform, Path jar) throws IOException {
    Path smaller = Path.of(jar + ".smaller");
    try (var in = ZipFile.builder().setPath(jar).get();
        var out = new ZipArchiveOutputStream(smaller)) {
      in.copyRawEntries(
          out,
          entry ->
              !isOne(entry.getName()) || entry.getName().startsWith(folderAndPrefix(platform)));
    }
    Files.setLastModifiedTime(smaller, Files.getLastModifiedTime(jar));
    Files.move(smaller, jar, StandardCopyOption.REPLACE_EXISTING);
  }

  private static String folderAndPrefix(Platform platform) {
    return "lib/" + platform.nativePrefix + "-";
  }
}
