package dev.cukecheck.cli;

import static dev.cukecheck.cli.Run.cukecheck;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files exactly as version 0.1.0 wrote or read them. Never bring these texts up to date. */
class StoredConformanceFilesTest {
  private static final String BLOB = "616cdbf781796d0c415defee42cdac250b2a51aa";
  private static final String STREAM =
      """
      {"meta":{"protocolVersion":"35.0.0","implementation":{"name":"i"},"runtime":{"name":"r"},"os":{"name":"o"},"cpu":{"name":"c"}}}
      {"testRunStarted":{"timestamp":{"seconds":1,"nanos":0}}}
      {"testRunFinished":{"success":true,"timestamp":{"seconds":1,"nanos":0}}}
      """;
  private static final String MANIFEST =
      """
      {
        "repository": "https://example.invalid/kit.git",
        "revision": "a8a0ca7e00bed071d50e81237f30a86a8e2061c8",
        "complete": true,
        "samples": [
          "one",
          "two"
        ],
        "files": {
          "one/one.ndjson": "616cdbf781796d0c415defee42cdac250b2a51aa",
          "two/two.ndjson": "616cdbf781796d0c415defee42cdac250b2a51aa"
        }
      }
      """;
  private static final String PROFILE =
      """
      implementation: mine
      version: "1.0"
      kit: 1.0.0
      protocol: 35.0.0
      drops:
        - path: $.testRunStarted.id
          samples: [two]
          reason: No ids.
      exclusions:
        - samples: [one, two]
          reason: Not yet.
      """;
  private static final String RESULT =
      """
      {
        "title" : "mine 1.0",
        "kit" : "1.0.0",
        "protocol" : "35.0.0",
        "samples" : [ {
          "sample" : "one",
          "status" : "excluded",
          "exclusion" : "Not yet.",
          "allowances" : [ ],
          "breakdown" : null,
          "evidence" : {
            "violations" : [ ],
            "differences" : [ {
              "kind" : "changed",
              "path" : "$.testRunFinished.success",
              "subject" : "",
              "actual" : {
                "line" : 3,
                "value" : "false"
              },
              "expected" : {
                "line" : 3,
                "value" : "true"
              },
              "coveredBy" : null
            } ],
            "omitted" : 0
          }
        }, {
          "sample" : "two",
          "status" : "excluded",
          "exclusion" : "Not yet.",
          "allowances" : [ ],
          "breakdown" : {
            "kind" : "no-output",
            "message" : "there is no recorded two.ndjson",
            "stderr" : ""
          },
          "evidence" : {
            "violations" : [ ],
            "differences" : [ ],
            "omitted" : 0
          }
        } ],
        "problems" : [ ]
      }
      """;

  @TempDir Path folder;

  @Test
  void aProfileRunsOnItsCachedKitWithTheSameOutcome() throws IOException {
    write("cache/1.0.0.json", MANIFEST);
    write("cache/blobs/" + BLOB, STREAM);
    write("streams/one.ndjson", STREAM.replace("true", "false"));

    Run run =
        cukecheck(
            "conform",
            "--profile",
            write("p.yml", PROFILE),
            "--streams",
            folder.resolve("streams"),
            "--cache",
            folder.resolve("cache"));

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .isEqualTo(cukecheck("conform", "--results", write("old.json", RESULT)).out())
        .endsWith("0 of 2 approved, 2 excluded\n");
  }

  @Test
  void aResultKeepsItsEvidenceAndMayBeRenderedInPlace() throws IOException {
    Path result = write("mine-1.0.json", RESULT);

    assertThat(cukecheck("conform", "--results", result, "--output", folder).exit()).isZero();
    assertThat(folder.resolve("mine-1.0.junit.xml"))
        .content()
        .contains("$.testRunFinished.success differs", "one/one.ndjson:3", "Not yet.");
    assertThat(result).content().contains("there is no recorded two.ndjson");
  }

  @Test
  void aManifestVerifiesACopy() throws IOException {
    write("kit/one/one.ndjson", STREAM);
    write("kit/two/two.ndjson", STREAM);

    assertThat(
            cukecheck(
                    "kit",
                    "verify",
                    folder.resolve("kit"),
                    "--manifest",
                    write("kit.json", MANIFEST))
                .out())
        .startsWith("verified");
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    return Files.writeString(folder.resolve(path), text);
  }
}
