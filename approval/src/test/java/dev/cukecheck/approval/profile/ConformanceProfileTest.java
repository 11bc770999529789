package dev.cukecheck.approval.profile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.profile.CommandTemplate.Placeholder;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConformanceProfileTest {
  private static final String HEAD = "implementation: mine\nkit: 31.0.2\nprotocol: 35.0.0\n";

  @TempDir Path folder;

  @Test
  void theElixirPolicyLoads() {
    ConformanceProfile elixir =
        ConformanceProfile.read(
            Path.of(System.getProperty("project.root"), "examples/conformance/elixir/profile.yml"));
    List<String> samples = Kit.bundled().samples().stream().map(Sample::name).toList();

    assertThat(samples).containsAll(elixir.namedSamples());
    assertThat(elixir.exclusions()).hasSize(6);
    assertThat(samples).filteredOn(name -> !elixir.exclusions().containsKey(name)).hasSize(43);
    assertThat(Allowances.names(elixir.policyFor("minimal").extras()))
        .containsExactly("columns", "description-whitespace", "match-arguments", "suggestions");
    assertThat(elixir.policyFor("global-hooks-beforeall-error").extras().getLast().name())
        .isEqualTo("case-lifecycle");
    assertThat(elixir.policyFor("retry-ambiguous").extras().getLast().name()).isEqualTo("patterns");
    assertThat(elixir.policyFor("markdown").extras().getLast().name())
        .isEqualTo("feature-description");
  }

  @Test
  void theStarterLoadsAndIsNeverOverwritten() {
    Path file = folder.resolve("new.yml");
    ConformanceProfile.writeStarter(file, FixtureSuite.KIT);

    assertThat(ConformanceProfile.read(file).protocol()).isEqualTo("35.0.0");
    assertThatThrownBy(() -> ConformanceProfile.writeStarter(file, FixtureSuite.KIT))
        .hasMessageContaining("exists already");
  }

  @Test
  void readsAByteOrderMarkCrlfAndAnchors() throws IOException {
    String yaml =
        HEAD
            + "exclusions:\n- {samples: [retry], reason: &why No retries.}\n- {samples: [rules], reason: *why}\n";

    assertThat(read("\uFEFF" + yaml.replace("\n", "\r\n")).exclusions())
        .isEqualTo(Map.of("retry", "No retries.", "rules", "No retries."));
  }

  @Test
  void aWrappedReasonIsOneLine() throws IOException {
    assertThat(
            read(HEAD + "exclusions:\n- samples: [retry]\n  reason: |\n    No\n    retries.\n")
                .exclusions())
        .isEqualTo(Map.of("retry", "No retries."));
  }

  @Test
  void aProtocolWithoutASchemaIsPointedOut() throws IOException {
    assertThat(read(HEAD).warnings(List.of())).isEmpty();
    assertThat(read(HEAD.replace("35.0.0", "99.0.0")).warnings(List.of()).getFirst())
        .startsWith("no schema of Messages 99.0.0");
  }

  @Test
  void placeholdersSpreadOnlyAsAWholeArgument() throws IOException {
    CommandTemplate command =
        read(HEAD
                + "command: [run, 2, '{features}', '{arguments}', 'in={features}', '${HOME} {{int}}']")
            .command();

    assertThat(
            command.arguments(
                placeholder ->
                    placeholder == Placeholder.FEATURES ? List.of("a $1", "b") : List.of()))
        .containsExactly("run", "2", "a $1", "b", "in=a $1 b", "${HOME} {int}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exclusions: [{samples: [a]}]                                     | required property 'reason'
          exclusions: [{samples: [a], reason: " "}]                        | $.exclusions[0].reason
          exclusions: [{samples: [a], reason: x}, {samples: [a], reason: y}] | `a` is excluded twice
          allowances: [{name: colums, reason: x}]                          | no optional allowance `colums`; there are:
          allowances: [{name: time, reason: x}]                            | `time` is a default allowance
          drops: [{path: hook..name, samples: [a], reason: x}]             | is not a JSON path
          command: [run, {output}]                                         | put it in quotes
          command: [run, "{outptu}"]                                       | {outptu} is none of the placeholders
          command: [run, "a\\0"]                                           | NUL character
          comand: [run]                                                    | comand
          kit: again                                                       | profile.yml:4 is not one YAML document: Duplicate
          command: [run                                                    | line 4
          """)
  void namesTheMistake(String line, String message) {
    assertThatThrownBy(() -> read(HEAD + line))
        .isInstanceOf(CannotCheckException.class)
        .hasMessageContainingAll("profile.yml", message);
  }

  @Test
  void aCommandThatNeverPassesArgumentsIsPointedOut() throws IOException {
    List<Sample> samples = List.of(Kit.bundled().sample("minimal"), Kit.bundled().sample("retry"));

    assertThat(read(HEAD + "command: [run]").warnings(samples))
        .singleElement()
        .asString()
        .endsWith("need: retry");
    assertThat(read(HEAD + "command: [run]\nenv: {ARGS: '{arguments}'}").warnings(samples))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        HEAD + "# mine",
        HEAD + "exclusions: [] # mine\n#  - samples: [a]\ntimeout: 5\n",
        HEAD + "exclusions:\n# mine\ntimeout: 5",
        HEAD + "exclusions:\n- samples: [rules] # mine\n  reason: Old.\n",
        HEAD + "exclusions: # mine\n\n    - {samples: [rules], reason: Old.}\n",
        HEAD + "exclusions: [{samples: [rules], reason: Old.}] # mine",
        "{implementation: x, kit: 31.0.2} # mine",
        "{implementation: x, kit: 31.0.2, exclusions: []} # mine"
      })
  void exclusionsAreAddedToAnyLayout(String yaml) throws IOException {
    for (String text : List.of(yaml, "\uFEFF" + yaml.replace("\n", "\r\n"))) {
      ConformanceProfile before = read(text);

      ConformanceProfile after =
          before.excluding(new TreeMap<>(Map.of("retry", "said \"no\": #1", "null", "$1")));

      assertThat(after.exclusions())
          .containsAllEntriesOf(before.exclusions())
          .containsEntry("retry", "To be explained (said \"no\": #1)")
          .containsKey("null");
      assertThat(after.warnings(List.of())).singleElement().asString().contains("2 exclusions");
      assertThat(before.file()).content(UTF_8).contains("# mine");
    }
  }

  private ConformanceProfile read(String yaml) throws IOException {
    return ConformanceProfile.read(Files.writeString(folder.resolve("profile.yml"), yaml));
  }
}
