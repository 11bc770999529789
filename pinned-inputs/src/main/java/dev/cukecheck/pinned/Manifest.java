package dev.cukecheck.pinned;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.json.JsonMapper;

/** The committed list of what a module bundles. */
record Manifest(List<Pin> packages) {

  static Manifest read(Path file) {
    return JsonMapper.shared().readValue(file, Manifest.class);
  }

  Manifest with(Pin pin) {
    Stream<Pin> others = packages.stream().filter(other -> !other.release().equals(pin.release()));
    return new Manifest(Stream.concat(others, Stream.of(pin)).toList());
  }

  void write(Path file) throws IOException {
    var layout =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    Files.writeString(
        file, JsonMapper.shared().writer().with(layout).writeValueAsString(this) + "\n");
  }
}
