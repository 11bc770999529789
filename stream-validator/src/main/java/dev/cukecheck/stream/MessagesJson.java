package dev.cukecheck.stream;

import com.fasterxml.jackson.annotation.JsonInclude;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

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

  /** Writes the types of the messages library as the protocol spells them. */
  public static final JsonMapper MAPPER =
      JsonMapper.builder(FACTORY)
          .changeDefaultPropertyInclusion(
              inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_ABSENT))
          .build();

  private MessagesJson() {}
}
