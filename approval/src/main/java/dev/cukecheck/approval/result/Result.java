package dev.cukecheck.approval.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * One implementation's run on one kit. It holds no times, so equal runs give equal files.
 *
 * @param title the implementation with its version
 * @param samples every sample of the kit, also those that were not run
 * @param problems what is wrong with the profile, such as an exclusion that is no longer needed
 */
public record Result(
    String title, String kit, String protocol, List<SampleResult> samples, List<String> problems) {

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
      Result result = JSON.readValue(in, Result.class);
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
