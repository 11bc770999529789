package dev.cukecheck.distribution;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/** The Python package for a platform. */
record Wheel(InstalledFolder folder, Path scratch) {
  private static final Pattern GLIBC_SYMBOL = Pattern.compile("GLIBC_2\\.(\\d+)");

  /** The oldest glibc that pip knows for both processors. */
  private static final int OLDEST_GLIBC = 17;

  void write(Path sources, Path output) throws IOException {
    String tag = "py3-none-" + platformTag();
    String info = folder.name() + ".dist-info";
    Path texts = Files.createDirectories(scratch.resolve(info));
    Files.writeString(
        texts.resolve("METADATA"),
        """
        Metadata-Version: 2.1
        Name: cukecheck
        Version: %s
        Summary: Finds duplicate, ambiguous, unused and undefined Cucumber steps
        License: MIT
        Requires-Python: >=3.8
        """
            .formatted(folder.version()));
    Files.writeString(
        texts.resolve("WHEEL"),
        "Wheel-Version: 1.0\nGenerator: cukecheck\nRoot-Is-Purelib: false\nTag: " + tag + "\n");
    Files.writeString(
        texts.resolve("entry_points.txt"),
        "[console_scripts]\ncukecheck = cukecheck.__main__:main\n");

    Archive wheel =
        new Archive()
            .add("cukecheck", sources)
            .add("cukecheck/home", folder.root())
            .add(info + "/LICENSE", folder.root().resolve("LICENSE"))
            .add(info, texts);
    String record = info + "/RECORD";
    wheel
        .add(record, Files.writeString(scratch.resolve("RECORD"), hashes(wheel) + record + ",,\n"))
        .writeZip(output.resolve(folder.name() + "-" + tag + ".whl"));
  }

  private static String hashes(Archive wheel) throws IOException {
    var rows = new StringBuilder();
    for (var file : wheel.files().entrySet()) {
      byte[] content = Files.readAllBytes(file.getValue());
      String hash =
          Base64.getUrlEncoder().withoutPadding().encodeToString(DigestUtils.sha256(content));
      rows.append("\"%s\",sha256=%s,%s\n".formatted(file.getKey(), hash, content.length));
    }
    return rows.toString();
  }

  // The grammars for macOS need 11.7, and a tag can name only a major version.
  private String platformTag() throws IOException {
    return switch (folder.platform()) {
      case LINUX_X64 -> "manylinux_2_" + glibcNeeded() + "_x86_64";
      case LINUX_ARM64 -> "manylinux_2_" + glibcNeeded() + "_aarch64";
      case MACOS_X64 -> "macosx_12_0_x86_64";
      case MACOS_ARM64 -> "macosx_12_0_arm64";
      case WINDOWS_X64 -> "win_amd64";
    };
  }

  /** It depends on who built the JDK and the parser core, so it is read from the binaries. */
  private int glibcNeeded() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(folder.jar())) {
      return Math.max(glibcNeeded(folder.runtime().home()), glibcNeeded(jar.getPath("lib")));
    }
  }

  private static int glibcNeeded(Path root) throws IOException {
    int newest = OLDEST_GLIBC;
    try (Stream<Path> tree = Files.walk(root)) {
      for (Path file : tree.filter(Wheel::isMachineCode).toList()) {
        var symbols = GLIBC_SYMBOL.matcher(Files.readString(file, ISO_8859_1));
        while (symbols.find()) {
          newest = Math.max(newest, Integer.parseInt(symbols.group(1)));
        }
      }
    }
    return newest;
  }

  private static boolean isMachineCode(Path file) {
    return NativeLibraries.isOne(file.toString())
        || file.endsWith("bin/java")
        || file.endsWith("jspawnhelper");
  }
}
