package dev.cukecheck.analyzer.frontend.dotnet.project;

import dev.cukecheck.analyzer.frontend.FileSelection.Missing;
import dev.cukecheck.analyzer.frontend.kit.Spellings;
import dev.cukecheck.analyzer.frontend.kit.XmlElement;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * A project file with the files that it imports. Conditions are not evaluated: what may be included
 * is, and what may be removed is not.
 */
final class ProjectFile {
  /** Starts a path that is relative to the root, as the properties for folders give. */
  private static final String ROOT = "<root>/";

  private static final Pattern PROPERTY = Pattern.compile("\\$\\(([\\w.-]++)\\)");
  private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
  private static final int MAX_VALUE_LENGTH = 100_000;

  /** An entry of an item group, with its properties expanded. */
  record Item(String type, boolean removes, String value, XmlElement element, Span span) {
    boolean isComputed() {
      return value.contains("$(") || value.contains("@(");
    }

    String metadata(String name) {
      return element.attribute(name) + element.text(name);
    }
  }

  final String path;
  final List<Item> items = new ArrayList<>();
  final List<Missing> unread = new ArrayList<>();
  private final FileNames files;
  private final Map<String, String> properties = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> imported = new HashSet<>();
  private boolean sdkStyle;

  ProjectFile(String path, FileNames files) {
    this.path = path;
    this.files = files;
    String name = Strings.CI.removeEnd(RootPaths.name(path), ".csproj");
    properties.put("MSBuildProjectName", name);
    properties.put("AssemblyName", name);
    properties.put("MSBuildProjectDirectory", ROOT + folder());
    properties.put("ProjectDir", ROOT + folder() + "/");
    nearest("Directory.Build.props", folder()).ifPresent(this::read);
    nearest("Directory.Packages.props", folder()).ifPresent(this::read);
    read(path);
    nearest("Directory.Build.targets", folder()).ifPresent(this::read);
  }

  String folder() {
    return RootPaths.parent(path);
  }

  /** Whether it takes the files in its folder without listing them. */
  boolean isSdkStyle() {
    return sdkStyle;
  }

  String property(String name) {
    return properties.getOrDefault(name, "");
  }

  Stream<Item> included(String... types) {
    return items.stream()
        .filter(item -> !item.removes() && Strings.CI.equalsAny(item.type(), types));
  }

  /** An item's path or glob as seen from the root. */
  String pathOf(Item item) {
    return resolve(item.value(), folder());
  }

  private static String resolve(String written, String folder) {
    String path =
        Spellings.replace(
            ESCAPE,
            written.replace('\\', '/'),
            code -> Character.toString(Integer.parseInt(code.group(1), 16)));
    return path.startsWith(ROOT)
        ? RootPaths.join("", "./" + path.substring(ROOT.length()))
        : RootPaths.join(folder, path);
  }

  private Optional<String> nearest(String name, String folder) {
    return RootPaths.upFrom(folder).stream()
        .flatMap(up -> files.find(RootPaths.join(up, name)).stream())
        .findFirst();
  }

  private void read(String file) {
    if (!imported.add(file)) {
      return;
    }
    try {
      XmlElement project = XmlElement.parse(files.workspace.text(file).stripLeading()).getFirst();
      sdkStyle |=
          !project.attribute("Sdk").isEmpty()
              || project
                  .at("*")
                  .anyMatch(
                      child -> child.name().equals("Sdk") || !child.attribute("Sdk").isEmpty());
      project.at("*").forEach(child -> read(child, file));
    } catch (XMLStreamException | CannotCheckException _) {
      sdkStyle |= file.equals(path);
      unread.add(
          Missing.outOfReach(
              Span.ofLine(file, 1),
              "`" + file + "` is not well-formed XML in UTF-8",
              "Mend the file."));
    }
  }

  private void read(XmlElement element, String file) {
    String folder = RootPaths.parent(file);
    properties.put("MSBuildThisFileDirectory", ROOT + folder + "/");
    switch (element.name()) {
      case "PropertyGroup" ->
          element.at("*").forEach(each -> properties.put(each.name(), expand(each.text())));
      case "ItemGroup" ->
          element
              .at("*")
              .forEach(item -> add(item, file, element.attribute("Condition").isEmpty()));
      case "Choose", "When", "Otherwise", "ImportGroup" ->
          element.at("*").forEach(child -> read(child, file));
      case "Import" -> {
        String target = expand(element.attribute("Project"));
        (target.contains("FileAbove")
                ? nearest(RootPaths.name(file), RootPaths.parent(folder))
                : files.find(resolve(target, folder)))
            .ifPresent(this::read);
      }
      default -> {}
    }
  }

  private void add(XmlElement element, String file, boolean groupIsSure) {
    boolean sure = groupIsSure && element.attribute("Condition").isEmpty();
    for (String attribute : sure ? List.of("Include", "Remove", "Exclude") : List.of("Include")) {
      for (String value : StringUtils.split(expand(element.attribute(attribute)), ';')) {
        items.add(
            new Item(
                element.name(),
                !attribute.equals("Include"),
                value.strip(),
                element,
                Span.ofLine(file, element.line())));
      }
    }
  }

  String expand(String text) {
    String expanded =
        Spellings.replace(
            PROPERTY, text, use -> properties.getOrDefault(use.group(1), use.group()));
    return expanded.length() > MAX_VALUE_LENGTH ? text : expanded;
  }
}
