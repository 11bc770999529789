package dev.cukecheck.cli.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JvmOptionsTest {
  @Test
  void theUsersOptionsAreWords() {
    var options = new JvmOptions("analyze", Map.of("CUKECHECK_JAVA_OPTS", " -Xmx4g \t-Da=* "));
    assertThat(options.usersOwn()).containsExactly("-Xmx4g", "-Da=*");
  }

  @ParameterizedTest
  @CsvSource({"analyze, JAVA_TOOL_OPTIONS", "lsp, JDK_JAVA_OPTIONS", "validate, _JAVA_OPTIONS"})
  void theUsersCollectorIsTheOnlyOne(String command, String variable) {
    assertThat(options(command, Map.of())).anyMatch(option -> option.endsWith("GC"));
    assertThat(options(command, Map.of(variable, "-XX:+UseZGC")))
        .noneMatch(option -> option.endsWith("GC"));
  }

  @Test
  void theUsersClassSharingRulesOutTheStartupCache() {
    assertThat(new JvmOptions("analyze", Map.of()).allowStartupCache()).isTrue();
    assertThat(
            new JvmOptions("analyze", Map.of("JAVA_TOOL_OPTIONS", "-Xshare:off"))
                .allowStartupCache())
        .isFalse();
  }

  private static List<String> options(String command, Map<String, String> environment) {
    return new JvmOptions(command, environment).with(Optional.empty(), Optional.empty());
  }
}
