package dev.cukecheck.approval.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cukecheck.approval.EditedStream;
import dev.cukecheck.approval.comparison.StreamDifference;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.approval.result.Result;
import dev.cukecheck.approval.result.SampleResult;
import dev.cukecheck.approval.result.Status;
import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.TestAbortedException;

class ConformanceTest {
  /** Replays the references, but has its own snippets and its own names for hooks. */
  private static final InProcessImplementation.Runner ALMOST =
      (sample, _, output) ->
          Files.writeString(
              output,
              EditedStream.of(sample.name())
                  .rewrite("code", _ -> "mine")
                  .text()
                  .replace("A named", "Some"));

  @TempDir Path folder;

  @Test
  void everySampleGetsAStatusAndCounts() throws Exception {
    Result result =
        run(
            """
            allowances: [{name: snippets, reason: Ours.}]
            exclusions: [{samples: [hooks-named], reason: No names.}]
            """,
            "minimal",
            "undefined",
            "hooks-named");

    assertThat(result.passed()).isTrue();
    assertThat(result.tally())
        .isEqualTo("2 of 49 approved (1 with allowances), 1 excluded, 46 not run");
    assertThat(result.sample("hooks-named").orElseThrow().evidence().differences())
        .map(StreamDifference::path)
        .containsOnly("$.hook.name");
  }

  @Test
  void aDropAppliesToItsSamplesAlone() throws Exception {
    Result result =
        run(
            "drops: [{path: $.suggestion, samples: [undefined], reason: Ours.}]",
            "undefined",
            "undefined-multiple");

    assertThat(result.sample("undefined").orElseThrow().note()).isEqualTo("drop $.suggestion");
    assertThat(result.sample("undefined-multiple").orElseThrow().status()).isEqualTo(Status.FAILED);
    assertThat(result.passed()).isFalse();
  }

  @Test
  void aDropWithoutSamplesCoversThemAll() throws Exception {
    assertThat(
            run("drops: [{path: $.suggestion, reason: Ours.}]", "undefined", "undefined-multiple")
                .approved())
        .isEqualTo(2);
  }

  @Test
  void whatIsUnknownOrNoLongerNeededFailsTheRun() throws Exception {
    Result result =
        run(
            """
            allowances:
              - {name: snippets, reason: Ours.}
              - {name: columns, reason: Once.}
              - {name: patterns, samples: [retry], reason: Once.}
            exclusions: [{samples: [minimal, hooks-named, minmal], reason: Once.}]
            """,
            Kit.bundled().manifest().samples().toArray(String[]::new));

    assertThat(result.problems())
        .containsExactly(
            "kit 31.0.2: unknown sample `minmal`; did you mean `minimal`?",
            "the exclusion of `minimal` is no longer needed: it is approved",
            "the allowance `columns` is no longer needed by any sample",
            "the allowance `patterns` is no longer needed for `retry`");
    assertThat(result.passed()).isFalse();
  }

  @Test
  void aSampleThatWasNotRunMightStillNeedAnAllowance() throws Exception {
    assertThat(run("allowances: [{name: snippets, reason: Ours.}]", "minimal").problems())
        .isEmpty();
  }

  @Test
  void theStreamMustDeclareTheProfilesProtocol() throws Exception {
    ConformanceProfile profile =
        ConformanceProfile.read(
            Files.writeString(
                folder.resolve("p.yml"), "{implementation: x, kit: 31.0.2, protocol: 34.2.1}"));

    SampleResult result =
        new Conformance(
                profile,
                new KitChecker(profile, Kit.bundled(), new InProcessImplementation(ALMOST)))
            .check("minimal", (_, _) -> {});

    assertThat(result.status()).isEqualTo(Status.FAILED);
    assertThat(result.evidence().violations())
        .singleElement()
        .matches(each -> each.message().contains("34.2.1"));
  }

  @Test
  void theElixirPolicyRunsOnTheBundledKit() throws Exception {
    ConformanceProfile elixir =
        ConformanceProfile.read(
            Path.of(System.getProperty("project.root"), "examples/conformance/elixir/profile.yml"));
    Kit kit = new KitCache(folder).kit(elixir.kit());
    InProcessImplementation.Runner withItsLimits =
        (sample, _, output) ->
            Files.writeString(
                output,
                EditedStream.of(sample.name())
                    .rewrite("protocolVersion", _ -> elixir.protocol())
                    .rewrite("description", String::strip)
                    .each("column", location -> location.remove("column"))
                    .each("pickleStepId", step -> step.remove("stepMatchArgumentsLists"))
                    .without("suggestion")
                    .text());

    SampleResult result =
        new Conformance(
                elixir, new KitChecker(elixir, kit, new InProcessImplementation(withItsLimits)))
            .check("undefined", (_, _) -> {});

    assertThat(result.note())
        .isEqualTo("columns, description-whitespace, match-arguments, suggestions");
  }

  @Test
  void isAvailableAsDynamicTests() throws Throwable {
    Map<String, DynamicTest> tests =
        ConformanceTests.of(
                profile("exclusions: [{samples: [hooks-named, rules], reason: No names.}]"), ALMOST)
            .collect(Collectors.toMap(DynamicTest::getDisplayName, test -> test));

    assertThat(tests).hasSize(50);
    tests.get("minimal").getExecutable().execute();
    assertThatThrownBy(tests.get("hooks-named").getExecutable()::execute)
        .isInstanceOf(TestAbortedException.class);
    assertThatThrownBy(tests.get("undefined").getExecutable()::execute)
        .hasMessageContaining("the allowance `snippets` would cover this");
    assertThatThrownBy(tests.get("the profile asks for nothing needless").getExecutable()::execute)
        .hasMessageContaining("`rules`");
  }

  private Result run(String policy, String... samples) throws Exception {
    ConformanceProfile profile = ConformanceProfile.read(profile(policy));
    return new Conformance(
            profile, new KitChecker(profile, Kit.bundled(), new InProcessImplementation(ALMOST)))
        .run(List.of(samples), 2, (_, _) -> {});
  }

  private Path profile(String policy) throws IOException {
    return Files.writeString(
        folder.resolve("profile.yml"),
        "implementation: almost\nkit: 31.0.2\nprotocol: 35.0.0\n" + policy);
  }
}
