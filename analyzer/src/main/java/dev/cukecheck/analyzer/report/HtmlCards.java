package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.JudgedFault;
import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.matching.Usage;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.Sources;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of the HTML page that show one finding, gap or definition. */
final class HtmlCards {
  private static final Pattern QUOTED = Pattern.compile("(?<!\\S)`([^`]++)`(?![^\\s,.;:?)])");
  private static final int MAX_SIDES = 12;
  private static final int MAX_LINES = 60;
  private static final int MAX_SNIPPET = 4_000;
  private static final int MAX_USES = 200;
  private static final int MAX_USE_TEXT = 200;

  private final Sources sources;
  private final Usage usage;

  HtmlCards(Scan scan) {
    sources = Sources.ofTexts(scan::text);
    usage = scan.analysis().matches().usage();
  }

  String finding(JudgedFault judged) {
    Finding finding = judged.finding();
    String tone = judged.isActive() ? finding.severity().label() : "suppressed";
    String heading =
        "<span class=tone>%s</span> %s%s"
            .formatted(
                tone,
                markup(finding.rule()),
                judged.suppression().map(reason -> ": " + markup(reason)).orElse(""));
    return card(tone, heading, finding, judged.fault().definitions());
  }

  String gap(Gap gap) {
    return card("gap", "<span class=tone>gap</span>", Gaps.asFinding(gap), List.of());
  }

  private String card(
      String tone, String heading, Finding finding, List<StepDefinition> definitions) {
    List<Label> labels =
        Stream.concat(Stream.of(finding.primary()), finding.related().stream()).toList();
    String paths = labels.stream().map(one -> one.span().path()).distinct().collect(joining(" "));
    String sides =
        labels.stream().limit(MAX_SIDES).map(label -> side(label, definitions)).collect(joining());
    String others =
        labels.stream().skip(MAX_SIDES).map(one -> one.span().place()).collect(joining(", "));
    return """
        <article class=%s data-rule="%s" data-paths="%s">
        <div class=dim>%s</div>
        <h3>%s</h3>
        <div class=sides>%s</div>
        %s<p>%s</p>
        </article>
        """
        .formatted(
            tone,
            markup(finding.rule()),
            markup(paths),
            heading,
            prose(finding.message()),
            sides,
            others.isEmpty() ? "" : "<p class=dim>Also at " + markup(others) + "</p>",
            prose(finding.help()));
  }

  private String side(Label label, List<StepDefinition> definitions) {
    Span span = label.span();
    // A handler that is only named at the registration is shown below it.
    String handler =
        definitions.stream()
            .filter(definition -> definition.span().equals(span))
            .flatMap(definition -> definition.handler().stream())
            .map(Handler::span)
            .filter(code -> !isWithin(code, span))
            .findFirst()
            .map(this::snippet)
            .orElse("");
    return "<figure><figcaption><code>%s</code><div class=dim>%s</div></figcaption>%s</figure>"
        .formatted(markup(span.place()), prose(label.text()), snippet(span) + handler);
  }

  private static boolean isWithin(Span inner, Span outer) {
    return inner.path().equals(outer.path())
        && inner.line() >= outer.line()
        && inner.endLine() <= outer.endLine();
  }

  private String snippet(Span span) {
    int last = Math.min(span.endLine(), span.line() + MAX_LINES);
    String text =
        IntStream.rangeClosed(span.line(), last)
            .mapToObj(number -> sources.line(span.path(), number).orElse(""))
            .collect(joining("\n"))
            .stripIndent();
    String more = last < span.endLine() ? "\n…" : "";
    return text.isBlank()
        ? ""
        : "<pre>" + markup(Words.shorten(text, MAX_SNIPPET)) + more + "</pre>";
  }

  String row(StepDefinition definition) {
    List<Span> uses = usage.usesOf(definition);
    String none =
        usage.isUnused(definition)
            ? "<span class=\"tone warning\">unused</span>"
            : "<span class=dim>none known</span>";
    return "<tr data-uses=%s><td><code>%s</code></td> <td><code>%s</code></td> <td>%s</td></tr>\n"
        .formatted(
            uses.size(),
            markup(definition.pattern().display()),
            markup(definition.span().place()),
            uses.isEmpty() ? none : uses(uses));
  }

  private String uses(List<Span> uses) {
    String items = uses.stream().limit(MAX_USES).map(this::use).collect(joining());
    String more =
        uses.size() > MAX_USES ? "<li>and " + (uses.size() - MAX_USES) + " more</li>" : "";
    return "<details><summary>%s</summary> <ul>%s</ul></details>"
        .formatted(Words.count(uses.size(), "use"), items + more);
  }

  private String use(Span span) {
    String text = sources.line(span.path(), span.line()).orElse("").strip();
    return "<li>%s <code class=dim>%s</code></li> "
        .formatted(markup(Words.shorten(text, MAX_USE_TEXT)), markup(span.place()));
  }

  /** Sets what a message quotes as code, unless the quoted text has backticks of its own. */
  private static String prose(String text) {
    String plain = markup(Words.shorten(text, MAX_SNIPPET));
    String styled = QUOTED.matcher(plain).replaceAll("<code>$1</code>");
    return styled.contains("`") ? plain : styled;
  }
}
