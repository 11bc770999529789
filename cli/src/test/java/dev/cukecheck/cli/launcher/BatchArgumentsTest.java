package dev.cukecheck.cli.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BatchArgumentsTest {
  @Test
  void blanksSeparateAndQuotesJoin() {
    assertThat(BatchArguments.split("  a\\*.feature\t--to=\"я плачу\" \"\" \\\\server\\share\\ "))
        .containsExactly("a\\*.feature", "--to=я плачу", "", "\\\\server\\share\\");
    assertThat(BatchArguments.split("")).isEmpty();
  }

  @Test
  void aQuoteIsEscapedByABackslashOrByAnother() {
    assertThat(
            BatchArguments.split("\"I say \\\"a b\\\"\" \"\"\"c d\"\"\" \"C:\\e f\\\\\" \\\\\\\""))
        .containsExactly("I say \"a b\"", "\"c d\"", "C:\\e f\\", "\\\"");
  }
}
