package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kits that are pinned from a published package. */
class KitPackageCommandTest {
  private static final String SOUND =
      new String(Kit.bundled().sample("minimal").reference(), UTF_8);
  private static final Map<String, String> FILES =
      Map.of(
          "package/package.json",
          "{\"name\": \"@cucumber/compatibility-kit\", \"version\": \"1.0.0\"}",
          "package/features/old/old.feature.ndjson",
          SOUND,
          "package/features/known/known.ndjson",
          SOUND.replace("\"35.0.0\"", "\"31.1.0\""),
          "package/features/unknown/unknown.ndjson",
          SOUND + "{}\n");

  @TempDir Path folder;

  @Test
  void aFreshMachineGetsTheSameKitFromTheManifest() throws Exception {
    Path tarball = tarball();
    Path manifest = folder.resolve("kit.json");
    Path fresh = folder.resolve("fresh");
    assertThat(
            syncPackage(
                    tarball,
                    "--integrity",
                    digest(tarball),
                    "--manifest",
                    manifest,
                    "--cache",
                    folder.resolve("first"))
                .out())
        .startsWith("stored kit 1.0.0");
    Path profile =
        Files.writeString(
            folder.resolve("p.yml"),
            "{implementation: x, kit: 1.0.0, manifest: kit.json, command: [sh, -c, 'cat *.ndjson']}");
    Object[] conform = {
      "conform", "--profile", profile, "--cache", fresh, "--output", folder.resolve("out")
    };

    assertThat(cukecheck(conform).err()).contains("kit.json --package FILE");
    assertThat(syncPackage(tarball, "--manifest", manifest, "--cache", fresh).exit()).isZero();

    assertThat(cukecheck(conform).out())
        .contains("unknown: broken reference")
        .endsWith("2 of 3 approved, 1 error\n");
    for (String report : List.of("support.md", "index.html")) {
      assertThat(folder.resolve("out").resolve(report))
          .content()
          .contains("Erratum in the references", "known");
    }
  }

  @Test
  void anotherDigestOrAnotherReleaseNumberIsRefused() throws Exception {
    Path tarball = tarball();
    Path cache = folder.resolve("cache");

    assertThat(syncPackage(tarball, "--integrity", "sha512-AAAA", "--cache", cache).err())
        .contains("does not have the digest");
    assertThat(
            syncPackage(tarball, "--integrity", digest(tarball), "--as", "2.0.0", "--cache", cache)
                .err())
        .contains("this is kit 1.0.0");
    assertThat(syncPackage(tarball, "--cache", cache).err()).contains("--integrity");
    assertThat(cache).doesNotExist();
  }

  @Test
  void aWheelIsPinnedByItsHexDigest() throws Exception {
    Path wheel = folder.resolve("kit.whl");
    try (var zip = new ZipOutputStream(Files.newOutputStream(wheel))) {
      zip.putNextEntry(new ZipEntry("kit/features/one/one.ndjson"));
      zip.write(SOUND.getBytes(UTF_8));
    }
    String digest =
        "sha256:"
            + HexFormat.of()
                .formatHex(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(wheel)));

    assertThat(syncPackage(wheel, "--integrity", digest, "--as", "1.0.0", "--cache", folder).out())
        .isEqualTo("stored kit 1.0.0 from kit.whl (1 sample, 1 file)\n");
  }

  private Path tarball() throws IOException {
    Path file = folder.resolve("kit.tgz");
    try (var tar = new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, String> each : FILES.entrySet()) {
        byte[] content = each.getValue().getBytes(UTF_8);
        var entry = new TarArchiveEntry(each.getKey());
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return file;
  }

  private static String digest(Path file) throws Exception {
    return "sha512-"
        + Base64.getEncoder()
            .encodeToString(MessageDigest.getInstance("SHA-512").digest(Files.readAllBytes(file)));
  }

  private static Run syncPackage(Object... arguments) {
    return cukecheck(
        Stream.concat(Stream.of("kit", "sync", "--package"), Stream.of(arguments)).toArray());
  }
}
