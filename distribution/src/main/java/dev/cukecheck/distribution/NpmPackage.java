package dev.cukecheck.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The npm package for a platform, which the command in {@code src/npm} starts. */
record NpmPackage(InstalledFolder folder, Path scratch) {

  void write(Path output) throws IOException {
    Platform platform = folder.platform();
    ObjectNode manifest =
        JsonMapper.shared()
            .createObjectNode()
            .put("name", "@cukecheck/" + platform)
            .put("version", folder.version())
            .put("description", "cukecheck and its Java runtime for " + platform)
            .put("license", "MIT")
            // Otherwise Yarn leaves the package in a zip file, from which Java cannot start.
            .put("preferUnplugged", true);
    manifest.putArray("os").add(platform.npmOs);
    manifest.putArray("cpu").add(platform.npmCpu);
    if (platform.npmOs.equals("linux")) {
      manifest.putArray("libc").add("glibc");
    }
    Path file = Files.writeString(scratch.resolve("package.json"), manifest.toPrettyString());
    new Archive()
        .add("package/package.json", file)
        .add("package", folder.root())
        .writeTarGz(output.resolve("cukecheck-%s-%s.tgz".formatted(platform, folder.version())));
  }
}
