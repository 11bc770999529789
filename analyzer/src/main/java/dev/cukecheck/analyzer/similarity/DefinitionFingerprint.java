package dev.cukecheck.analyzer.similarity;

import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Sha256;

/** Names a definition by its pattern and handler, whatever its file, line and layout. */
public final class DefinitionFingerprint {
  private DefinitionFingerprint() {}

  /** The first 128 bits of a SHA-256, in hexadecimal. */
  public static String of(StepDefinition definition) {
    MatcherKey matcher = MatcherKey.normalized(definition.pattern());
    String code = definition.handler().map(handler -> CodeText.portable(handler.code())).orElse("");
    String all = String.join("\n", matcher.kind().name(), matcher.flags(), matcher.text(), code);
    return Sha256.fingerprint(all);
  }
}
