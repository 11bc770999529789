package dev.cukecheck.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One folder of the kit: feature files, and the stream that running them must give. */
public record Sample(Kit kit, String name) {

  /** The names of its files, sorted. */
  public List<String> files() {
    String folder = name + "/";
    return kit.manifest().files().keySet().stream()
        .filter(path -> path.startsWith(folder))
        .map(path -> path.substring(folder.length()))
        .toList();
  }

  public List<String> features() {
    return files().stream()
        .filter(file -> file.endsWith(".feature") || file.endsWith(".feature.md"))
        .toList();
  }

  public byte[] read(String file) {
    return kit.read(name + "/" + file);
  }

  /** The file that holds the reference stream. Kits up to 19 name it after the feature file. */
  public String referenceFile() {
    List<String> files = files();
    return Stream.of(".ndjson", ".feature.ndjson", ".feature.md.ndjson")
        .map(ending -> name + ending)
        .filter(files::contains)
        .findFirst()
        .orElse(name + ".ndjson");
  }

  public byte[] reference() {
    return read(referenceFile());
  }

  /** False where a manifest for a subset has the sample in its inventory alone. */
  public boolean hasReference() {
    return files().contains(referenceFile());
  }

  /** The words that the reference run had on its command line, such as {@code --retry 2}. */
  public List<String> arguments() {
    return files().stream()
        .filter(file -> file.endsWith(".arguments.txt"))
        .flatMap(file -> Pattern.compile("\\s+").splitAsStream(new String(read(file), UTF_8)))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Whether the arguments fix the order in which test cases run. */
  public boolean setsOrder() {
    return Pattern.compile("(?:^| )--order[ =](?!random)")
        .matcher(String.join(" ", arguments()))
        .find();
  }

  public Set<Purpose> purposes() {
    return Stream.concat(
            Stream.ofNullable(BundledKit.PURPOSES.get(name)),
            setsOrder() ? Stream.of(Purpose.ORDER) : Stream.of())
        .collect(toSet());
  }

  /** Writes the sample's files into a folder. */
  public void copyTo(Path folder) throws IOException {
    for (String file : files()) {
      Path copy = folder.resolve(file);
      Files.createDirectories(requireNonNull(copy.getParent()));
      Files.write(copy, read(file));
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
