package dev.cukecheck.analyzer.gate.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.config.Field;
import dev.cukecheck.analyzer.config.JsonFile;
import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.render.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A baseline on disk: JSON with one entry to a line, sorted, so that diffs and merges are easy. */
public final class BaselineFile {
  private static final String VERSION_KEY = "cukecheckBaseline";
  private static final String CUKE_DEDUP_KEY = "fingerprints";
  private static final int VERSION = 1;
  private static final int MAX_MEBIBYTES = 64;

  private final Path root;
  private final Path name;

  /** The name is a path from the root. */
  public BaselineFile(Path root, Path name) {
    this.root = root;
    this.name = name;
  }

  public Baseline read() {
    if (!Files.exists(file())) {
      throw new CannotCheckException(
          "there is no baseline " + file().normalize() + ". Create it with:\n" + updateCommand());
    }
    Field top = JsonFile.read(file(), name.toString(), MAX_MEBIBYTES);
    if (top.members().containsKey(CUKE_DEDUP_KEY)) {
      throw new CannotCheckException(
          name
              + " is a CukeDedup baseline, whose hashes only CukeDedup can compute."
              + " Regenerate it on your main branch, with your usual flags:\n"
              + updateCommand());
    }
    top.required(VERSION_KEY).version(VERSION);
    return new Baseline(top.required("accepted").list(BaselineFile::entry));
  }

  public void write(Baseline baseline) {
    if (Files.isRegularFile(file()) && !looksLikeBaseline()) {
      throw new CannotCheckException(name + " exists and is no baseline; it was left as it is");
    }
    String entries =
        baseline.entries().stream()
            .map(entry -> "\n    " + Json.compact(json(entry)))
            .sorted()
            .collect(joining(","));
    AtomicFile.write(
        file(),
        "{\n  \""
            + VERSION_KEY
            + "\": "
            + VERSION
            + ",\n  \"accepted\": ["
            + entries
            + "\n  ]\n}\n");
  }

  private Path file() {
    return root.resolve(name);
  }

  // By text, since updating is also the cure for a baseline that a merge has broken.
  private boolean looksLikeBaseline() {
    try (InputStream in = Files.newInputStream(file())) {
      String head = new String(in.readNBytes(1024), UTF_8);
      return head.matches("[\\s{}]*")
          || head.contains('"' + VERSION_KEY + '"')
          || (head.contains('"' + CUKE_DEDUP_KEY + '"') && head.contains("\"schemaVersion\""));
    } catch (IOException e) {
      throw CannotCheckException.reading(name, e);
    }
  }

  private String updateCommand() {
    return "cukecheck analyze "
        + quoted(root)
        + " --baseline "
        + quoted(name)
        + " --update-baseline";
  }

  private static String quoted(Path path) {
    String text = path.toString();
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  private static Json.Members json(BaselineEntry entry) {
    Json.Members json = Json.object().put("rule", entry.rule());
    if (!entry.subject().isEmpty()) {
      json.put("subject", entry.subject()).put("file", entry.file());
    }
    if (!entry.definitions().isEmpty()) {
      json.put(
          "definitions",
          entry.definitions().stream()
              .map(one -> Json.object().put("pattern", one.pattern()).put("file", one.file()))
              .toList());
    }
    return json;
  }

  private static BaselineEntry entry(Field field) {
    Map<String, Field> members = field.members(List.of("rule", "subject", "file", "definitions"));
    return new BaselineEntry(
        field.required("rule").text(),
        Optional.ofNullable(members.get("subject")).map(Field::text).orElse(""),
        Optional.ofNullable(members.get("file")).map(Field::text).orElse(""),
        Optional.ofNullable(members.get("definitions"))
            .map(list -> list.list(BaselineFile::member))
            .orElse(List.of()));
  }

  private static Member member(Field field) {
    return new Member(field.required("pattern").text(), field.required("file").text());
  }
}
