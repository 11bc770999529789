package dev.cukecheck.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The npm package with the command, and the one for a platform that the command starts. */
record NpmPackages(InstalledFolder folder, Path scratch) {

  void writeCommand(Path sources, Path output) throws IOException {
    ObjectNode manifest = manifest("cukecheck");
    manifest.putObject("bin").put("cukecheck", "bin/cukecheck.js");
    manifest.putObject("engines").put("node", ">=18");
    ObjectNode optional = manifest.putObject("optionalDependencies");
    for (Platform platform : Platform.values()) {
      optional.put(packageName(platform), folder.version());
    }
    withManifest(manifest)
        .add("package", sources)
        .add("package/LICENSE", folder.root().resolve("LICENSE"))
        .add("package/README.md", folder.root().resolve("README.md"))
        .writeTarGz(output.resolve(folder.name() + ".tgz"));
  }

  void writePlatform(Path output) throws IOException {
    Platform platform = folder.platform();
    ObjectNode manifest = manifest(packageName(platform));
    manifest.putArray("os").add(platform.npmOs);
    manifest.putArray("cpu").add(platform.npmCpu);
    if (platform.npmOs.equals("linux")) {
      manifest.putArray("libc").add("glibc");
    }
    // Otherwise Yarn leaves the package in a zip file, from which Java cannot start.
    manifest.put("preferUnplugged", true);
    withManifest(manifest)
        .add("package", folder.root())
        .writeTarGz(output.resolve("cukecheck-%s-%s.tgz".formatted(platform, folder.version())));
  }

  private static String packageName(Platform platform) {
    return "@cukecheck/" + platform;
  }

  private ObjectNode manifest(String name) {
    return JsonMapper.shared()
        .createObjectNode()
        .put("name", name)
        .put("version", folder.version())
        .put("description", InstalledFolder.SUMMARY)
        .put("license", "MIT");
  }

  private Archive withManifest(ObjectNode manifest) throws IOException {
    Path file = Files.createTempFile(scratch, "package", ".json");
    return new Archive()
        .add("package/package.json", Files.writeString(file, manifest.toPrettyString() + "\n"));
  }
}
