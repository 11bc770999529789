package dev.cukecheck.features;

import static io.cucumber.messages.types.SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_MARKDOWN;
import static io.cucumber.messages.types.SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN;

import dev.cukecheck.diagnostics.CannotCheckException;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Source;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Parses Gherkin, plain or in Markdown, into a document and pickles. */
public final class FeatureParser {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private FeatureParser() {}

  /**
   * Parses one file; a uri that ends in {@code .md} is Gherkin Markdown. An error's message holds
   * the cause alone, and its source the place.
   *
   * @param language the Gherkin language of a file without a language header
   * @param ids gives the id of each node and pickle
   * @throws CannotCheckException if there is no such language
   */
  public static ParsedFeature parse(
      String uri, String text, String language, Supplier<String> ids) {
    try {
      GherkinDocument document = document(source(uri, text), language, ids);
      return new ParsedFeature(
          Optional.of(document), PickleCompiler.compile(document, ids), List.of());
    } catch (BrokenGherkinException e) {
      return new ParsedFeature(Optional.empty(), List.of(), e.errors());
    }
  }

  /** The source message of a file, with the media type that its name implies. */
  public static Source source(String uri, String text) {
    boolean markdown = uri.toLowerCase(Locale.ROOT).endsWith(".md");
    return new Source(
        uri, text, markdown ? TEXT_X_CUCUMBER_GHERKIN_MARKDOWN : TEXT_X_CUCUMBER_GHERKIN_PLAIN);
  }

  /** The document of a source, read as its media type says. */
  public static GherkinDocument document(Source source, String language, Supplier<String> ids)
      throws BrokenGherkinException {
    GherkinDialect dialect =
        GherkinDialects.getDialect(language)
            .orElseThrow(
                () -> new CannotCheckException("'" + language + "' is not a Gherkin language"));
    String data = source.getData();
    String text = data.startsWith(BYTE_ORDER_MARK) ? data.substring(1) : data;
    return source.getMediaType() == TEXT_X_CUCUMBER_GHERKIN_MARKDOWN
        ? new MarkdownParser(source.getUri(), text, dialect, ids).document()
        : PlainParser.document(source.getUri(), text, language, ids);
  }

  /** Whether Gherkin has a language with this code. */
  public static boolean isLanguage(String code) {
    return GherkinDialects.getDialect(code).isPresent();
  }
}
