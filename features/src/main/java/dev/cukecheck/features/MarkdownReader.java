package dev.cukecheck.features;

import dev.cukecheck.features.MarkdownLine.Title;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.messages.types.DocString;
import io.cucumber.messages.types.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cursor over Markdown lines that tells Gherkin from the prose around it. */
final class MarkdownReader {
  private static final Pattern FENCE = Pattern.compile("(`{3,})(.*)");

  private final String uri;
  private final GherkinDialect dialect;
  private final List<String> stepKeywords;
  private final List<String> scenarioKeywords;
  private final List<MarkdownLine> lines = new ArrayList<>();
  private int position;

  // Cucumber keeps both from one fenced block to the next, and what it finds depends on that.
  private @Nullable String openFence;
  private int fenceIndent;

  MarkdownReader(String uri, String text, GherkinDialect dialect) {
    this.uri = uri;
    this.dialect = dialect;
    this.stepKeywords =
        dialect.getStepKeywords().stream()
            .filter(keyword -> !keyword.equals("* "))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    this.scenarioKeywords =
        Stream.concat(
                dialect.getScenarioKeywords().stream(),
                dialect.getScenarioOutlineKeywords().stream())
            .toList();
    for (String line : text.split("\r\n?|\n", -1)) {
      lines.add(MarkdownLine.of(lines.size() + 1, line));
    }
    if (lines.getLast().content().isEmpty()) {
      lines.removeLast();
    }
  }

  Optional<Title> background(MarkdownLine line) {
    return line.heading(dialect.getBackgroundKeywords());
  }

  Optional<Title> rule(MarkdownLine line) {
    return line.heading(dialect.getRuleKeywords());
  }

  Optional<Title> scenario(MarkdownLine line) {
    return line.heading(scenarioKeywords);
  }

  Optional<Title> examples(MarkdownLine line) {
    return line.heading(dialect.getExamplesKeywords());
  }

  Optional<Title> step(MarkdownLine line) {
    return line.bullet(stepKeywords);
  }

  boolean atEnd() {
    return position == lines.size();
  }

  boolean sees(Predicate<MarkdownLine> kind) {
    return !atEnd() && kind.test(lines.get(position));
  }

  MarkdownLine take() {
    return lines.get(position++);
  }

  /** Passes over prose and table rulers, and then looks at the line. */
  boolean reaches(Predicate<MarkdownLine> kind) {
    while (sees(this::isIgnored)) {
      position++;
    }
    return sees(kind);
  }

  /** Whether such a heading comes next, with or without tags before it. */
  boolean reachesHeading(Predicate<MarkdownLine> heading) {
    if (!reaches(MarkdownReader::hasTags)) {
      return sees(heading);
    }
    return lines.subList(position + 1, lines.size()).stream()
        .filter(line -> heading.test(line) || !(hasTags(line) || isIgnored(line)))
        .findFirst()
        .filter(heading)
        .isPresent();
  }

  /** Prose is dropped: a description starts only at Gherkin that is out of place. */
  String description(Predicate<MarkdownLine> body) {
    while (sees(this::isProse)) {
      position++;
    }
    if (sees(this::isFence) && !sees(MarkdownReader::hasTags)) {
      passFence(lines.get(position));
    }
    var text = new ArrayList<MarkdownLine>();
    while (!atEnd() && !sees(body.or(this::startsSection))) {
      MarkdownLine line = take();
      if (!line.isTableRuler()) {
        text.add(line);
      }
    }
    while (!text.isEmpty() && text.getLast().content().isEmpty()) {
      text.removeLast();
    }
    return String.join("\n", text.stream().map(line -> line.unindented(fenceIndent)).toList());
  }

  boolean isFence(MarkdownLine line) {
    return openFence == null ? line.content().startsWith("```") : line.content().equals(openFence);
  }

  DocString docString() throws BrokenGherkinException {
    MarkdownLine opening = take();
    Matcher fence = passFence(opening);
    var content = new ArrayList<String>();
    while (!sees(this::isFence)) {
      if (atEnd()) {
        throw broken(opening.location(), "this doc string is never closed");
      }
      content.add(take().unindented(fenceIndent));
    }
    passFence(take());
    String mediaType = fence.group(2).isEmpty() ? null : fence.group(2);
    return new DocString(opening.location(), mediaType, String.join("\n", content), fence.group(1));
  }

  BrokenGherkinException unexpected(String expected) {
    if (atEnd()) {
      return broken(
          new Location(lines.size() + 1, null), "expected " + expected + ", but the file ends");
    }
    MarkdownLine line = lines.get(position);
    return broken(
        line.location(), "expected " + expected + ", but found '" + line.content().strip() + "'");
  }

  BrokenGherkinException broken(Location location, String cause) {
    return new BrokenGherkinException(uri, location, cause);
  }

  static boolean hasTags(MarkdownLine line) {
    return !line.tags().isEmpty();
  }

  private Matcher passFence(MarkdownLine line) {
    Matcher fence = FENCE.matcher(line.content());
    if (fence.lookingAt() && openFence == null) {
      openFence = fence.group(1);
      fenceIndent = line.indent();
    } else {
      openFence = null;
    }
    return fence;
  }

  private boolean startsSection(MarkdownLine line) {
    return hasTags(line) || scenario(line).isPresent() || rule(line).isPresent();
  }

  private boolean isIgnored(MarkdownLine line) {
    return isProse(line) || (line.isTableRuler() && !hasTags(line));
  }

  private boolean isProse(MarkdownLine line) {
    return !(startsSection(line)
        || background(line).isPresent()
        || examples(line).isPresent()
        || step(line).isPresent()
        || line.isTableRow()
        || line.isTableRuler()
        || isFence(line));
  }
}
