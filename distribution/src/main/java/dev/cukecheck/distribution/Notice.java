package dev.cukecheck.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** An entry of {@code notices.yml}, which explains the fields. */
record Notice(
    String name,
    String source,
    List<String> covers,
    @Nullable String licence,
    @Nullable List<String> copyright,
    @Nullable List<String> files) {
  private static final String STANDARD_TEXTS = "npm/spdx-license-list/6.12.0/licenses";

  /**
   * The notice in full.
   *
   * @param texts the folder of what the build took from pinned packages
   */
  String text(Path texts) throws IOException {
    var parts = new ArrayList<String>();
    if (licence != null && copyright != null) {
      parts.add("Copyright (c) " + String.join("\nCopyright (c) ", copyright));
      Path standard = texts.resolve(STANDARD_TEXTS).resolve(licence + ".json");
      String text = JsonMapper.shared().readTree(standard).required("licenseText").asString();
      parts.add(text.replaceFirst("Copyright \\(c\\) <year>.*\\s*", ""));
    } else if (files != null) {
      for (String file : files) {
        String text = Files.readString(texts.resolve(file));
        parts.add(file.endsWith(".java") ? text.substring(0, text.indexOf("*/") + 2) : text);
      }
    } else {
      throw new PackagingFailure(
          "the notice of " + name + " needs files, or a licence and a copyright");
    }
    return source + "\n\n" + String.join("\n\n", parts);
  }
}
