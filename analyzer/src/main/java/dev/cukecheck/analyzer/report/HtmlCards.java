package dev.cukecheck.analyzer.report;

import static dev.cukecheck.diagnostics.render.Escape.markup;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.analyzer.gate.Scan;
import dev.cukecheck.analyzer.matching.Usage;
import dev.cukecheck.analyzer.suite.Handler;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.diagnostics.render.SourceLines;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The parts of the HTML page that show one cause or one definition. */
final class HtmlCards {
  private static final Pattern QUOTED = Pattern.compile("(?<!\\S)`([^`]++)`(?![^\\s,.;:?)])");
  private static final int MAX_SIDES = 6;
  private static final int MAX_LINES = 60;
  private static final int MAX_SNIPPET = 4_000;
  private static final int MAX_PLACES = 200;
  private static final int MAX_USES_ON_PAGE = 50_000;
  private static final int MAX_USE_TEXT = 200;

  private final SourceLines sources;
  private final Usage usage;
  private final int mostUses;

  HtmlCards(Scan scan) {
    sources = SourceLines.ofTexts(scan::text);
    usage = scan.analysis().matches().usage();
    mostUses =
        Math.clamp(MAX_USES_ON_PAGE / (scan.suite().definitions().size() + 1), 3, MAX_PLACES);
  }

  String card(CauseEntry entry) {
    Finding finding = entry.finding().get();
    List<Label> labels =
        Stream.concat(Stream.of(finding.primary()), finding.related().stream()).toList();
    return """
        <article class=%s data-rule="%s" data-folders="%s">
        <div class=dim><span class=tone>%s</span> %s%s</div>
        <h3>%s</h3>
        <div class=sides>%s</div>
        %s%s<p>%s</p>
        </article>
        """
        .formatted(
            entry.level().label(),
            markup(entry.rule()),
            markup(
                entry.places().stream().map(HtmlCards::folder).distinct().collect(joining("\n"))),
            entry.level().label(),
            entry.level() == Level.GAP ? "" : markup(entry.rule()),
            entry.reason().map(reason -> ": " + markup(reason)).orElse(""),
            prose(finding.message()),
            sides(labels.stream().limit(MAX_SIDES).toList(), entry.definitions()),
            places(
                "further related place",
                labels.stream().skip(MAX_SIDES).map(Label::span).toList(),
                MAX_SIDES),
            places("other place", entry.places().subList(1, entry.places().size()), MAX_PLACES),
            prose(finding.help()));
  }

  static String folder(Span span) {
    int slash = span.path().lastIndexOf('/');
    return slash < 0 ? "." : span.path().substring(0, slash);
  }

  /** The first definition is compared with the second, and each other one with the first. */
  private String sides(List<Label> labels, List<StepDefinition> definitions) {
    List<String> codes = labels.stream().map(label -> code(label.span(), definitions)).toList();
    List<Integer> compared =
        IntStream.range(0, labels.size())
            .filter(
                i -> definitions.stream().anyMatch(one -> one.span().equals(labels.get(i).span())))
            .boxed()
            .toList();
    var html = new StringBuilder();
    for (int i = 0; i < labels.size(); i++) {
      String code =
          compared.size() > 1 && compared.contains(i)
              ? CodeDifference.marked(
                  codes.get(i), codes.get(compared.get(compared.getFirst() == i ? 1 : 0)))
              : markup(codes.get(i));
      html.append(
          "<figure%s><figcaption><code>%s</code><div class=dim>%s</div></figcaption>%s</figure>"
              .formatted(
                  compared.size() > 1 && !compared.contains(i) ? " class=wide" : "",
                  markup(labels.get(i).span().place()),
                  prose(labels.get(i).text()),
                  code.isBlank() ? "" : "<pre>" + code + "</pre>"));
    }
    return html.toString();
  }

  /** A handler that is only named at the registration is shown below it. */
  private String code(Span span, List<StepDefinition> definitions) {
    return snippet(span)
        + definitions.stream()
            .filter(definition -> definition.span().equals(span))
            .flatMap(definition -> definition.handler().stream())
            .map(Handler::span)
            .filter(code -> !isWithin(code, span))
            .findFirst()
            .map(code -> "\n\n" + snippet(code))
            .orElse("");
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
    return Words.shorten(text, MAX_SNIPPET) + (last < span.endLine() ? "\n…" : "");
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
            uses.isEmpty() ? none : places("use", uses, mostUses));
  }

  private String places(String noun, List<Span> places, int most) {
    if (places.isEmpty()) {
      return "";
    }
    String items = places.stream().limit(most).map(this::place).collect(joining());
    String more = places.size() > most ? "<li>and " + (places.size() - most) + " more</li>" : "";
    return "<details><summary>%s</summary> <ul>%s</ul></details>"
        .formatted(Words.count(places.size(), noun), items + more);
  }

  private String place(Span span) {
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
