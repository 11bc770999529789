package dev.cukecheck.approval.allowance;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.cukecheck.approval.comparison.WorkingStream;
import dev.cukecheck.diagnostics.Words;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The folder that files lie in, and how a platform spells a path. */
final class Paths implements Allowance {
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\:]+");

  @Override
  public String name() {
    return "paths";
  }

  @Override
  public void normalize(WorkingStream stream) {
    var shortened = new HashMap<String, String>();
    var uris = new LinkedHashSet<String>();
    stream.forEachValue("uri", uri -> uris.add(uri.asString("")));
    uris.stream()
        .collect(groupingBy(uri -> segments(uri).getLast()))
        .values()
        .forEach(namesakes -> shortened.putAll(withoutCommonFolders(namesakes)));
    stream.rewriteField("uri", uri -> shortened.getOrDefault(uri, uri));
  }

  /** Leaves the file's name, and the folders that tell files of that name apart. */
  private static Map<String, String> withoutCommonFolders(List<String> namesakes) {
    String[] first = segments(namesakes.getFirst()).toArray(String[]::new);
    int common = first.length - 1;
    for (String other : namesakes.subList(1, namesakes.size())) {
      List<String> segments = segments(other);
      int mismatch = Arrays.mismatch(first, segments.toArray(String[]::new));
      common = Math.min(Math.min(common, segments.size() - 1), mismatch < 0 ? common : mismatch);
    }
    var shortened = new HashMap<String, String>();
    for (String uri : namesakes) {
      shortened.put(uri, segments(uri).stream().skip(common).collect(joining("/")));
    }
    // Two spellings of one path are two files to any consumer, so they stay apart here too.
    return Set.copyOf(shortened.values()).size() == namesakes.size() ? shortened : Map.of();
  }

  private static List<String> segments(String uri) {
    return List.of(SEPARATOR.split(Words.composed(decoded(uri)), -1));
  }

  /** Only what has a scheme is a URI; in a plain path a percent sign is part of the name. */
  private static String decoded(String uri) {
    try {
      var parsed = new URI(uri);
      return parsed.isAbsolute() ? parsed.getSchemeSpecificPart() : uri;
    } catch (URISyntaxException _) {
      return uri;
    }
  }
}
