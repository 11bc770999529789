package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.ShellWords;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** The profiles of a {@code cucumber.yml}: the arguments that each name stands for. */
record Profiles(Map<String, List<String>> wordsByName) {
  static final Profiles NONE = new Profiles(Map.of());
  static final String DEFAULT = "default";

  private static final YAMLMapper YAML =
      YAMLMapper.builder(new YAMLAnchorReplayingFactory()).build();

  /** YAML refuses the characters that mark holes. */
  private static final String HOLE = "\uE000";

  /** Throws {@link CannotCheckException} if the file can't be read. */
  static Profiles read(Workspace workspace, String file, String folder) {
    String yaml =
        Holes.blur(Erb.render(workspace.text(file), workspace, folder))
            .replace(Holes.ANYTHING, HOLE);
    JsonNode document;
    try {
      document = YAML.readTree(yaml);
    } catch (JacksonException e) {
      throw new CannotCheckException(
          "its profiles are not valid YAML, as far as its ERB can be evaluated", e);
    }
    if (!document.isObject() && yaml.contains(HOLE)) {
      throw new CannotCheckException("its profiles are computed at run time");
    }
    var words = new LinkedHashMap<String, List<String>>();
    document.forEachEntry((name, profile) -> words.put(name, wordsOf(profile)));
    return new Profiles(words);
  }

  Profile named(String name) {
    return forCommand(List.of("--profile=" + name));
  }

  /** Whether each profile that a command line asks for is here. Cucumber refuses any other. */
  boolean hasAllOf(List<String> words) {
    return wordsByName.keySet().containsAll(new Profile(words).profiles);
  }

  /** A command line that names no profile gets the default one, unless it turns profiles off. */
  Profile forCommand(List<String> words) {
    var profile = new Profile(words);
    if (!words.contains("-P") && !words.contains("--no-profile")) {
      List<String> names = profile.profiles.isEmpty() ? List.of(DEFAULT) : profile.profiles;
      include(names, profile, new HashSet<>());
    }
    return profile;
  }

  private void include(List<String> names, Profile into, Set<String> seen) {
    for (String name : names) {
      if (seen.add(name)) {
        include(into.add(wordsByName.getOrDefault(name, List.of())), into, seen);
      }
    }
  }

  private static List<String> wordsOf(JsonNode profile) {
    List<String> words =
        profile.isArray()
            ? profile.valueStream().map(word -> word.asString("")).toList()
            : ShellWords.split(profile.asString(""));
    return words.stream().map(word -> word.replace(HOLE, Holes.ANYTHING)).toList();
  }
}
