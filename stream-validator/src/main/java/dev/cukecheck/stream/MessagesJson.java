package dev.cukecheck.stream;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;

/** JSON as Messages streams hold it, and the limits on it. */
public final class MessagesJson {
  /** The longest line, in bytes. */
  public static final int LONGEST_LINE = 1 << 30;

  /** The most objects and arrays inside one another. */
  public static final int DEEPEST_NESTING = 200;

  /** Reads UTF-8 alone. Names are interned, so that looking one up compares no text. */
  public static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
          .enable(TokenStreamFactory.Feature.INTERN_PROPERTY_NAMES)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(LONGEST_LINE)
                  .maxNestingDepth(DEEPEST_NESTING)
                  .build())
          .build();

  private MessagesJson() {}
}
