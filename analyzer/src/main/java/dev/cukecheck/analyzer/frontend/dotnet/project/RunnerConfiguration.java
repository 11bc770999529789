package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.gherkin.GherkinDialects;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What {@code reqnroll.json}, {@code specflow.json} or {@code App.config} says.
 *
 * @param assemblies the further assemblies whose bindings are loaded, and where each is named
 * @param language the Gherkin language of features without a language header
 * @param unread why the project may have more bindings than its sources show
 */
public record RunnerConfiguration(
    boolean exists, Map<String, Span> assemblies, String language, List<Missing> unread) {
  static final RunnerConfiguration NONE =
      new RunnerConfiguration(false, Map.of(), Scope.DEFAULT_LANGUAGE, List.of());

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .build();

  static RunnerConfiguration of(ProjectFile project, FileNames files, List<Missing> missing) {
    var unread = new ArrayList<>(missing);
    for (String name : List.of("reqnroll.json", "specflow.json", "app.config")) {
      Optional<ProjectFile.Item> link =
          project
              .included("None", "Content")
              .filter(item -> RootPaths.name(project.pathOf(item)).equalsIgnoreCase(name))
              .findFirst();
      String path =
          files
              .find(RootPaths.join(project.folder(), name))
              .or(() -> link.map(project::pathOf).flatMap(files::find))
              .orElse(null);
      if (path == null) {
        String reason = "its `" + name + "` was not found under the root";
        link.filter(item -> item.isComputed() || RootPaths.leavesRoot(project.pathOf(item)))
            .map(
                item ->
                    Missing.outOfReach(item.span(), reason, "Analyze a folder that holds it too."))
            .ifPresent(unread::add);
        continue;
      }
      try {
        String text = files.workspace.text(path);
        return name.endsWith(".json") ? ofJson(path, text, unread) : ofXml(path, text, unread);
      } catch (JacksonException | XMLStreamException | CannotCheckException _) {
        unread.add(
            Missing.outOfReach(
                Span.ofLine(path, 1),
                "`" + path + "` is malformed",
                "Mend the file, and save it as UTF-8."));
      }
    }
    return new RunnerConfiguration(false, Map.of(), Scope.DEFAULT_LANGUAGE, unread);
  }

  private static RunnerConfiguration ofJson(String path, String text, List<Missing> unread) {
    JsonNode root = JSON.readTree(text);
    // Early releases kept everything under one key.
    JsonNode settings = members(root, "specflow").findFirst().orElse(root);
    var assemblies = new LinkedHashMap<String, Span>();
    Stream.concat(members(settings, "bindingAssemblies"), members(settings, "stepAssemblies"))
        .flatMap(JsonNode::valueStream)
        .flatMap(entry -> members(entry, "assembly"))
        .filter(JsonNode::isString)
        .map(JsonNode::asString)
        .forEach(
            name -> {
              int at = Math.max(0, text.indexOf('"' + name + '"'));
              assemblies.put(
                  plain(name), Span.ofLine(path, SourceText.of(text).span(path, at, at).line()));
            });
    String culture =
        members(settings, "language")
            .flatMap(language -> members(language, "feature"))
            .filter(JsonNode::isString)
            .map(JsonNode::asString)
            .findFirst()
            .orElse("");
    return new RunnerConfiguration(true, assemblies, dialectOf(culture), unread);
  }

  private static Stream<JsonNode> members(JsonNode object, String key) {
    return object
        .propertyStream()
        .filter(member -> member.getKey().equalsIgnoreCase(key))
        .map(Map.Entry::getValue);
  }

  private static RunnerConfiguration ofXml(String path, String text, List<Missing> unread)
      throws XMLStreamException {
    List<XmlElement> sections =
        XmlElement.parse(text.stripLeading())
            .getFirst()
            .at("*")
            .filter(section -> Strings.CI.equalsAny(section.name(), "specFlow", "reqnroll"))
            .toList();
    var assemblies = new LinkedHashMap<String, Span>();
    sections.stream()
        .flatMap(section -> section.at("stepAssemblies/stepAssembly"))
        .forEach(
            entry ->
                assemblies.put(
                    plain(entry.attribute("assembly")), Span.ofLine(path, entry.line())));
    String culture =
        sections.stream()
            .flatMap(section -> section.at("language"))
            .map(language -> language.attribute("feature"))
            .findFirst()
            .orElse("");
    return new RunnerConfiguration(!sections.isEmpty(), assemblies, dialectOf(culture), unread);
  }

  private static String plain(String assembly) {
    return Strings.CI.removeEnd(StringUtils.substringBefore(assembly, ',').strip(), ".dll");
  }

  private static String dialectOf(String culture) {
    return Stream.of(
            culture,
            StringUtils.substringBefore(culture, '-')
                .toLowerCase(Locale.ROOT)
                .replaceAll("^n[bn]$", "no"))
        .filter(language -> GherkinDialects.getDialect(language).isPresent())
        .findFirst()
        .orElse(Scope.DEFAULT_LANGUAGE);
  }
}
