package dev.cukecheck.distribution;

import java.util.Arrays;
import java.util.Locale;

/** A system and processor for which there are packages. */
enum Platform {
  LINUX_X64("linux", "x64", "x86_64-linux-gnu"),
  LINUX_ARM64("linux", "arm64", "aarch64-linux-gnu"),
  MACOS_X64("darwin", "x64", "x86_64-macos"),
  MACOS_ARM64("darwin", "arm64", "aarch64-macos"),
  WINDOWS_X64("win32", "x64", "x86_64-windows");

  final String npmOs;
  final String npmCpu;

  /** How the names of its native libraries start. */
  final String nativePrefix;

  Platform(String npmOs, String npmCpu, String nativePrefix) {
    this.npmOs = npmOs;
    this.npmCpu = npmCpu;
    this.nativePrefix = nativePrefix;
  }

  static Platform current() {
    String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String processor = System.getProperty("os.arch");
    return named(
        os.replaceFirst("^mac.*", "macos").replaceFirst("^windows.*", "windows")
            + "-"
            + processor.replaceFirst("amd64|x86_64", "x64").replace("aarch64", "arm64"));
  }

  static Platform named(String name) {
    return Arrays.stream(values())
        .filter(platform -> platform.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new PackagingFailure(
                    "there are no packages for " + name + ", only " + Arrays.toString(values())));
  }

  /** The name in file names, such as {@code linux-x64}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
