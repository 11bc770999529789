package dev.cukecheck.approval.profile;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import com.networknt.schema.Error;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.PathType;
import dev.cukecheck.approval.RecordedStream;
import dev.cukecheck.approval.Resources;
import dev.cukecheck.approval.allowance.Allowance;
import dev.cukecheck.approval.allowance.Allowances;
import dev.cukecheck.approval.allowance.DroppedPath;
import dev.cukecheck.approval.profile.ConformanceProfile.Grant;
import dev.cukecheck.diagnostics.AtomicFile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.kit.FixtureSuite;
import dev.cukecheck.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Reads and starts profile files. */
final class ProfileFile {
  private static final int DEFAULT_TIMEOUT_SECONDS = 60;
  private static final YAMLMapper YAML =
      YAMLMapper.builder(new YAMLAnchorReplayingFactory())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private ProfileFile() {}

  static ConformanceProfile read(Path file) {
    return parse(file, text(file));
  }

  static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }

  static ConformanceProfile parse(Path file, String text) {
    JsonNode yaml;
    try {
      yaml = YAML.readTree(text);
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
      throw new CannotCheckException(
          file + line + " is not one YAML document: " + e.getOriginalMessage().strip(), e);
    }
    try {
      checkAgainstSchema(yaml);
      return profile(file, yaml);
    } catch (CannotCheckException e) {
      throw new CannotCheckException(file + " is not a valid profile: " + e.getMessage(), e);
    }
  }

  static void writeStarter(Path file, FixtureSuite suite) {
    if (Files.exists(file, NOFOLLOW_LINKS)) {
      throw new CannotCheckException(file + " exists already; name another file with --profile");
    }
    if (suite != FixtureSuite.KIT) {
      AtomicFile.write(
          file,
          Resources.text(ConformanceProfile.class, "suite-starter.yml")
              .formatted(suite.id(), suite.pinnedVersion()));
      return;
    }
    Kit kit = Kit.bundled();
    String protocol =
        RecordedStream.referenceOf(kit.sample("minimal"))
            .envelopes()
            .getFirst()
            .message()
            .path("protocolVersion")
            .asString();
    AtomicFile.write(
        file,
        Resources.text(ConformanceProfile.class, "starter.yml").formatted(kit.version(), protocol));
  }

  private static void checkAgainstSchema(JsonNode yaml) {
    if (!yaml.isObject()) {
      throw new CannotCheckException(
          "it has no keys; `cukecheck conform --init` writes one to start from");
    }
    var config =
        SchemaRegistryConfig.builder().locale(Locale.ENGLISH).pathType(PathType.JSON_PATH).build();
    List<Error> errors =
        SchemaRegistry.withDefaultDialect(
                SpecificationVersion.DRAFT_2020_12,
                registry -> registry.schemaRegistryConfig(config))
            .getSchema(Resources.text(ConformanceProfile.class, "profile.schema.json"))
            .validate(yaml);
    if (!errors.isEmpty()) {
      throw new CannotCheckException(
          errors.stream().map(ProfileFile::explain).collect(joining("\n")));
    }
  }

  private static String explain(Error error) {
    // YAML reads a bare {output} as a mapping, and a bare 1.10 as a number.
    boolean wantsQuotes =
        error.getKeyword().equals("type")
            && error.getSchemaNode().toString().contains("string")
            && !error.getInstanceNode().isNull();
    return error.getInstanceLocation()
        + ": "
        + error.getMessage()
        + (wantsQuotes ? "; put it in quotes" : "");
  }

  private static ConformanceProfile profile(Path file, JsonNode yaml) {
    var environment = new HashMap<String, String>();
    yaml.path("env").forEachEntry((name, value) -> environment.put(name, value.asString()));
    var grants = new ArrayList<Grant>();
    yaml.path("allowances")
        .forEach(
            entry -> grants.add(grant(Allowances.optional(entry.path("name").asString()), entry)));
    yaml.path("drops")
        .forEach(entry -> grants.add(grant(new DroppedPath(entry.path("path").asString()), entry)));
    FixtureSuite suite = FixtureSuite.named(yaml.path("suite").asString(FixtureSuite.KIT.id()));
    var command = new CommandTemplate(texts(yaml.path("command")), environment);
    if (suite != FixtureSuite.KIT) {
      checkForAdapter(command, yaml);
    }
    return new ConformanceProfile(
        file,
        yaml.path("implementation").asString(),
        yaml.path("version").asString(""),
        suite,
        yaml.path("kit").asString(),
        yaml.optional("manifest").map(name -> file.resolveSibling(name.asString())),
        yaml.path("protocol").asString(""),
        command,
        Duration.ofSeconds(yaml.path("timeout").asInt(DEFAULT_TIMEOUT_SECONDS)),
        List.copyOf(grants),
        exclusions(yaml.path("exclusions")));
  }

  private static void checkForAdapter(CommandTemplate command, JsonNode yaml) {
    if (command.arguments().isEmpty()) {
      throw new CannotCheckException("a fixture suite needs the `command` that starts its adapter");
    }
    if (yaml.has("protocol")) {
      throw new CannotCheckException("`protocol` is for the kit: an adapter declares no version");
    }
    for (CommandTemplate.Placeholder placeholder : CommandTemplate.Placeholder.values()) {
      if (placeholder != CommandTemplate.Placeholder.HERE && command.uses(placeholder)) {
        throw new CannotCheckException(
            "an adapter is started once for all samples, so it has {here} but no " + placeholder);
      }
    }
  }

  private static Grant grant(Allowance allowance, JsonNode entry) {
    return new Grant(allowance, reason(entry), texts(entry.path("samples")));
  }

  private static Map<String, String> exclusions(JsonNode entries) {
    var reasons = new HashMap<String, String>();
    for (JsonNode entry : entries) {
      for (String sample : texts(entry.path("samples"))) {
        if (reasons.put(sample, reason(entry)) != null) {
          throw new CannotCheckException("`" + sample + "` is excluded twice");
        }
      }
    }
    return Map.copyOf(reasons);
  }

  /** On one line, however the YAML wraps it. */
  private static String reason(JsonNode entry) {
    return entry.path("reason").asString().strip().replaceAll("\\s+", " ");
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asString).toList();
  }
}
