package dev.cukecheck.approval.profile;

import static java.util.stream.Collectors.joining;

import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.TerminalText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** Adds exclusions to a profile by inserting text, so that its comments and layout stay. */
final class ExclusionWriter {
  static final String UNEXPLAINED = "To be explained";

  private static final String KEY = "[\"']?exclusions[\"']?[ \\t]*:";
  private static final Pattern NO_ENTRIES =
      Pattern.compile("(?m)^(" + KEY + ")[ \\t]*(?:\\[\\s*]|~|null)");
  private static final Pattern BLOCK_LIST = Pattern.compile("(?m)^" + KEY + "[ \\t]*(?:#.*)?$");
  private static final Pattern FIRST_DASH = Pattern.compile("(?m)^([ \\t]*)(?:-|[^\\s#])");
  private static final Pattern FLOW_LIST = Pattern.compile("(?m)^[^#\\n]*?" + KEY + "\\s*\\[");
  private static final Pattern FLOW_PROFILE = Pattern.compile("(?m)^\\uFEFF?\\{");

  private ExclusionWriter() {}

  /** Writes nothing unless the new text reads as the old profile with these exclusions. */
  static void add(Path file, SortedMap<String, String> notes) {
    String old = ProfileFile.text(file);
    var expected = new HashSet<>(ProfileFile.parse(file, old).exclusions().keySet());
    expected.addAll(notes.keySet());
    String text = withEntries(old, notes);
    if (!excludes(file, text, expected)) {
      throw new CannotCheckException(
          "cannot add exclusions to "
              + file
              + "; write `exclusions:` at the start of a line of its own");
    }
    try {
      AtomicFile.write(file.toRealPath(), text);
    } catch (IOException e) {
      throw CannotCheckException.writing(file, e);
    }
  }

  private static boolean excludes(Path file, String text, Set<String> samples) {
    try {
      return ProfileFile.parse(file, text).exclusions().keySet().equals(samples);
    } catch (CannotCheckException _) {
      return false;
    }
  }

  private static String withEntries(String old, SortedMap<String, String> notes) {
    String text = NO_ENTRIES.matcher(old).replaceFirst("$1");
    Matcher flowList = FLOW_LIST.matcher(text);
    if (flowList.find()) {
      boolean empty = text.substring(flowList.end()).stripLeading().startsWith("]");
      return inserted(text, flowList.end(), flowEntries(notes) + (empty ? "" : ", "));
    }
    Matcher flowProfile = FLOW_PROFILE.matcher(text);
    if (flowProfile.find()) {
      return inserted(text, flowProfile.end(), "\"exclusions\": [" + flowEntries(notes) + "], ");
    }
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    Matcher key = BLOCK_LIST.matcher(text);
    if (!key.find()) {
      return text
          + (text.endsWith("\n") ? "" : newline)
          + "exclusions:"
          + blockEntries(notes, newline, "  ")
          + newline;
    }
    Matcher next = FIRST_DASH.matcher(text);
    String indent = next.find(key.end()) && next.group().endsWith("-") ? next.group(1) : "  ";
    return inserted(text, key.end(), blockEntries(notes, newline, indent));
  }

  private static String blockEntries(
      SortedMap<String, String> notes, String newline, String indent) {
    return notes.entrySet().stream()
        .map(
            each ->
                "%1$s%2$s- samples: [%3$s]%1$s%2$s  reason: %4$s"
                    .formatted(newline, indent, quoted(each.getKey()), reason(each.getValue())))
        .collect(joining());
  }

  private static String flowEntries(SortedMap<String, String> notes) {
    return notes.entrySet().stream()
        .map(
            each ->
                "{\"samples\": [%s], \"reason\": %s}"
                    .formatted(quoted(each.getKey()), reason(each.getValue())))
        .collect(joining(", "));
  }

  private static String reason(String note) {
    return quoted(UNEXPLAINED + " (" + TerminalText.line(note) + ")");
  }

  private static String quoted(String text) {
    return JsonMapper.shared().writeValueAsString(text);
  }

  private static String inserted(String text, int at, String addition) {
    return text.substring(0, at) + addition + text.substring(at);
  }
}
