package dev.cukecheck.analyzer.likeness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.analyzer.suite.StepDefinition;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names a definition by its pattern and handler, whatever its file, line and layout. */
public final class DefinitionFingerprint {
  private DefinitionFingerprint() {}

  /** The first 128 bits of a SHA-256, in hexadecimal. */
  public static String of(StepDefinition definition) {
    MatcherKey matcher = MatcherKey.normalized(definition.pattern());
    String code = definition.handler().map(handler -> CodeText.portable(handler.code())).orElse("");
    String all = String.join("\n", matcher.kind().name(), matcher.flags(), matcher.text(), code);
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(all.getBytes(UTF_8));
      return HexFormat.of().formatHex(digest, 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
