package dev.cukecheck.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Gathers the notices of all bundled libraries into one text, and fails if a library has none. */
public final class ThirdPartyNotices {
  private static final Pattern LEGAL_FILE =
      Pattern.compile("(?i).*(licen[cs]e|notice)(\\.txt|\\.md)?");

  /** The terms of the jar itself, and not of some code that it borrows. */
  private static final Pattern OWN_LICENCE =
      Pattern.compile("(?i)(META-INF/)?licen[cs]e(\\.txt|\\.md)?");

  private final List<Notice> listed;
  private final Path texts;
  private final Map<String, Set<String>> sections = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> lacking = new TreeSet<>();

  private ThirdPartyNotices(List<Notice> listed, Path texts) {
    this.listed = listed;
    this.texts = texts;
  }

  /** Takes {@code NOTICES_YML TEXTS_FOLDER CLASS_PATH_FILE OUTPUT}. */
  public static void main(String[] args) throws IOException {
    try {
      Files.writeString(
          Path.of(args[3]), gather(Path.of(args[0]), Path.of(args[1]), Path.of(args[2])));
    } catch (PackagingFailure failure) {
      failure.exit();
    }
  }

  static String gather(Path list, Path texts, Path classPathFile) throws IOException {
    var notices =
        new ThirdPartyNotices(List.of(YAMLMapper.shared().readValue(list, Notice[].class)), texts);
    for (String jar : Files.readString(classPathFile).strip().split(File.pathSeparator, -1)) {
      notices.addJar(Path.of(jar));
    }
    if (!notices.lacking.isEmpty()) {
      throw new PackagingFailure(
          "no notice covers %s; add one to %s".formatted(String.join(", ", notices.lacking), list));
    }
    return notices.text();
  }

  private void addJar(Path file) throws IOException {
    String name = file.getFileName().toString();
    boolean hasLicence = name.startsWith("cukecheck-");
    try (var jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String path = entry.getName();
        if (LEGAL_FILE.matcher(path).matches()) {
          String title = name.startsWith("cukecheck-") ? "Third-party files in " + name : name;
          section(title).add(new String(jar.getInputStream(entry).readAllBytes(), UTF_8));
          hasLicence |= OWN_LICENCE.matcher(path).matches();
        } else if (NativeLibraries.isOne(path)) {
          addListed("native " + NativeLibraries.name(path), false);
        }
      }
    }
    addListed(name.replaceFirst("-\\d.*\\.jar$", ".jar"), hasLicence);
  }

  private void addListed(String library, boolean hasLicence) throws IOException {
    List<Notice> covering = listed.stream().filter(it -> it.covers().contains(library)).toList();
    for (Notice notice : covering) {
      section(notice.name()).add(notice.text(texts));
    }
    if (covering.isEmpty() && !hasLicence) {
      lacking.add(library);
    }
  }

  private Set<String> section(String title) {
    return sections.computeIfAbsent(title, _ -> new LinkedHashSet<>());
  }

  private String text() {
    var text =
        new StringBuilder(
            """
            lib/cukecheck.jar holds the following work of others, under these terms.
            Where there is a Java runtime, its terms are in runtime/legal/.
            """);
    sections.forEach(
        (title, parts) -> {
          text.append("\n\n==== ").append(title).append(" ====\n");
          parts.forEach(part -> text.append('\n').append(part.stripTrailing()).append('\n'));
        });
    return text.toString();
  }
}
