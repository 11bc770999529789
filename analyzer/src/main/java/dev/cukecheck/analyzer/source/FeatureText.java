package dev.cukecheck.analyzer.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes feature files. */
public final class FeatureText {
  private static final int HEADER_BYTES = 1024;
  private static final Pattern ENCODING =
      Pattern.compile(
          "(?:\\s*#[^\\n]*\\n)*?\\s*#\\s*encoding\\s*:\\s*([\\w-]+)", Pattern.CASE_INSENSITIVE);

  private FeatureText() {}

  /** The file's text, in the encoding that its opening comments declare. */
  public static String read(Workspace workspace, String path) {
    byte[] bytes = workspace.bytes(path);
    Matcher declared =
        ENCODING.matcher(new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), ISO_8859_1));
    return declared.lookingAt()
        ? DeclaredEncoding.decode(bytes, declared.group(1))
        : new String(bytes, UTF_8);
  }
}
