package dev.cukecheck.approval.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import dev.cukecheck.kit.FixtureSuite;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * One implementation's run on one version of a suite. It holds no times, so equal runs give equal
 * files.
 *
 * @param title the implementation with its version
 * @param protocol empty if the profile demands no version
 * @param samples every sample of the kit, also those that were not run
 * @param problems what is wrong with the profile, such as an exclusion that is no longer needed
 */
public record Result(
    String title,
    FixtureSuite suite,
    String kit,
    String protocol,
    List<SampleResult> samples,
    List<String> problems) {

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .changeDefaultNullHandling(_ -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(SerializationFeature.INDENT_OUTPUT)
          .build();

  public static Result read(Path file) {
    String notAResult = file + " is not a result file of `cukecheck conform`: ";
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode json = JSON.readTree(in);
      if (json instanceof ObjectNode first && !first.has("suite")) {
        // The first result files are all of the kit, and don't say so.
        first.put("suite", FixtureSuite.KIT.id());
      }
      json.path("samples").forEach(Result::addReference);
      Result result = json.isObject() ? JSON.treeToValue(json, Result.class) : null;
      if (result == null || result.samples.isEmpty()) {
        throw new CannotCheckException(notAResult + "it lists no sample");
      }
      return result;
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    } catch (JacksonException e) {
      throw new CannotCheckException(notAResult + e.getOriginalMessage(), e);
    }
  }

  /** The first result files name no reference, which then always had the name of its sample. */
  private static void addReference(JsonNode node) {
    if (node instanceof ObjectNode sample && !sample.has("reference")) {
      sample
          .putObject("reference")
          .put("file", "%1$s/%1$s.ndjson".formatted(sample.path("sample").asString("")))
          .putArray("errata");
    }
  }

  /** What report files are named after, so that one implementation's suites can share a folder. */
  public static String reportName(String title, FixtureSuite suite) {
    return suite == FixtureSuite.KIT ? title : suite.id() + " " + title;
  }

  public String reportName() {
    return reportName(title, suite);
  }

  /** Such as "kit 31.0.2". */
  public String suiteLabel() {
    return suite.label(kit);
  }

  /** What it was held to, such as "kit 31.0.2, Messages 35.0.0". */
  public String standard() {
    if (suite != FixtureSuite.KIT) {
      return suiteLabel();
    }
    return suiteLabel()
        + (protocol.isEmpty() ? ", any version of Messages" : ", Messages " + protocol);
  }

  /** A line for each known fault of the references, with the samples that have it. */
  public List<String> errata() {
    var samplesByErratum = new TreeMap<String, List<String>>();
    for (SampleResult sample : samples) {
      sample
          .reference()
          .errata()
          .forEach(
              erratum ->
                  samplesByErratum
                      .computeIfAbsent(erratum, _ -> new ArrayList<>())
                      .add(sample.sample()));
    }
    return samplesByErratum.entrySet().stream()
        .map(each -> each.getKey() + " (" + String.join(", ", each.getValue()) + ")")
        .toList();
  }

  public String toJson() {
    return JSON.writeValueAsString(this) + "\n";
  }

  public Optional<SampleResult> sample(String name) {
    return samples.stream().filter(each -> each.sample().equals(name)).findFirst();
  }

  public long count(Status status) {
    return samples.stream().filter(each -> each.status() == status).count();
  }

  public long approved() {
    return count(Status.APPROVED) + count(Status.APPROVED_WITH_ALLOWANCES);
  }

  /** Whether the profile tells the truth about the samples that were run. */
  public boolean passed() {
    return problems.isEmpty() && samples.stream().noneMatch(each -> each.status().failsTheRun());
  }

  /** Such as "43 of 49 approved (3 with allowances), 6 excluded". */
  public String tally() {
    var tally = new StringBuilder(approved() + " of " + samples.size() + " approved");
    if (count(Status.APPROVED_WITH_ALLOWANCES) > 0) {
      tally.append(" (").append(count(Status.APPROVED_WITH_ALLOWANCES)).append(" with allowances)");
    }
    for (Status status : Status.values()) {
      if (!status.isApproved() && count(status) > 0) {
        tally
            .append(", ")
            .append(
                status == Status.ERROR
                    ? Words.count(count(status), "error")
                    : count(status) + " " + status.label());
      }
    }
    return tally.toString();
  }
}
