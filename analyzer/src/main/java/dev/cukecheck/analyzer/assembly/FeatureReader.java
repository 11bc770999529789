package dev.cukecheck.analyzer.assembly;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.discovery.DeclaredEncoding;
import dev.cukecheck.analyzer.discovery.Workspace;
import dev.cukecheck.analyzer.suite.Feature;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads feature files from the workspace. */
public final class FeatureReader {
  private static final int HEADER_BYTES = 1024;
  private static final Pattern ENCODING =
      Pattern.compile(
          "(?:\\s*#[^\\n]*\\n)*?\\s*#\\s*encoding\\s*:\\s*([\\w-]+)", Pattern.CASE_INSENSITIVE);

  private FeatureReader() {}

  /** The file's text, in the encoding that its opening comments declare. */
  public static String text(Workspace workspace, String path) {
    byte[] bytes = workspace.bytes(path);
    Matcher declared =
        ENCODING.matcher(new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), ISO_8859_1));
    return declared.lookingAt()
        ? DeclaredEncoding.decode(bytes, declared.group(1))
        : new String(bytes, UTF_8);
  }

  /** Throws {@link CannotCheckException}, naming line and cause, for a file that is no Gherkin. */
  static Feature read(Workspace workspace, String path, String language) {
    String text = text(workspace, path);
    var ids = new AtomicInteger();
    ParsedFeature parsed =
        FeatureParser.parse(path, text, language, () -> Integer.toString(ids.incrementAndGet()));
    if (!parsed.errors().isEmpty()) {
      throw new CannotCheckException(
          text.indexOf('\0') >= 0
              ? path + ":1: the file holds NUL bytes, as UTF-16 does; save it as UTF-8"
              : describe(path, parsed.errors().getFirst()));
    }
    return FeatureSteps.of(path, language, parsed);
  }

  private static String describe(String path, ParseError error) {
    int line = error.getSource().getLocation().map(Location::getLine).orElse(1);
    return path + ":" + line + ": broken Gherkin: " + error.getMessage();
  }
}
