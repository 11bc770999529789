package dev.cukecheck.analyzer.gate.baseline;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.config.Field;
import dev.cukecheck.analyzer.config.JsonFile;
import dev.cukecheck.analyzer.gate.baseline.BaselineEntry.Member;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.OutputKind;
import dev.cukecheck.diagnostics.PortablePath;
import dev.cukecheck.diagnostics.Windows;
import dev.cukecheck.diagnostics.render.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A baseline on disk: JSON with one entry to a line, sorted, so that diffs and merges are easy.
 *
 * @param name a path from the root
 */
public record BaselineFile(Path root, Path name) {
  private static final String VERSION_KEY = "cukecheckBaseline";
  private static final String CUKE_DEDUP_KEY = "fingerprints";
  private static final int VERSION = 2;
  private static final int MAX_MEBIBYTES = 64;

  // Ours, even if a merge has broken it; CukeDedup's; or a placeholder.
  private static final OutputKind KIND =
      new OutputKind(
          "a baseline",
          "\"cukecheckBaseline\"|\\A(?=.*\"fingerprints\").*\"schemaVersion\"|\\A[\\s{}]*\\z");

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
    boolean recordsGaps = top.required(VERSION_KEY).version(VERSION) > 1;
    return new Baseline(
        top.required("accepted").list(BaselineFile::entry),
        recordsGaps ? top.required("unconfirmed").list(BaselineFile::entry) : List.of(),
        recordsGaps ? top.required("gaps").list(BaselineFile::gap) : List.of(),
        recordsGaps);
  }

  /** For an update, which is also the cure for a baseline that is missing or broken. */
  public Baseline readOrEmpty() {
    try {
      return read();
    } catch (CannotCheckException _) {
      return Baseline.EMPTY;
    }
  }

  public void write(Baseline baseline) {
    var parts = new ArrayList<String>();
    parts.add("\"" + VERSION_KEY + "\": " + (baseline.recordsGaps() ? VERSION : 1));
    parts.add(section("accepted", baseline.confirmed().stream().map(BaselineFile::json)));
    if (baseline.recordsGaps()) {
      parts.add(section("unconfirmed", baseline.unconfirmed().stream().map(BaselineFile::json)));
      parts.add(section("gaps", baseline.gaps().stream().map(BaselineFile::json)));
    }
    KIND.write(file(), "{\n  " + String.join(",\n  ", parts) + "\n}\n");
  }

  private static String section(String key, Stream<Json.Members> entries) {
    String lines =
        entries.map(entry -> "\n    " + Json.compact(entry)).sorted().collect(joining(","));
    return "\"" + key + "\": [" + lines + "\n  ]";
  }

  private Path file() {
    return root.resolve(name);
  }

  private String updateCommand() {
    return "cukecheck analyze %s --baseline %s --update-baseline"
        .formatted(quoted(root), quoted(name));
  }

  private static String quoted(Path path) {
    String text = PortablePath.of(path);
    if (text.matches("[\\w.:/-]+")) {
      return text;
    }
    return Windows.IS_HOST ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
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

  private static Json.Members json(GapEntry gap) {
    return Json.object()
        .put("file", gap.file())
        .put("kind", gap.kind())
        .put("cause", gap.cause())
        .put("hidesDefinitionsOf", gap.hidesDefinitionsOf())
        .put("hidesUses", gap.hidesUses());
  }

  private static BaselineEntry entry(Field field) {
    field.members(List.of("rule", "subject", "file", "definitions"));
    return new BaselineEntry(
        field.required("rule").text(),
        text(field, "subject"),
        text(field, "file"),
        field.list("definitions", BaselineFile::member));
  }

  private static Member member(Field field) {
    return new Member(field.required("pattern").text(), field.required("file").text());
  }

  private static GapEntry gap(Field field) {
    return new GapEntry(
        field.required("kind").text(),
        field.required("file").text(),
        field.required("cause").text(),
        text(field, "hidesDefinitionsOf"),
        text(field, "hidesUses"));
  }

  private static String text(Field entry, String key) {
    return entry.optional(key).map(Field::text).orElse("");
  }
}
