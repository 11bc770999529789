package dev.cukecheck.analyzer.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the files that a run's uris mean, though it ran in another folder or on built code. */
final class RunPaths {
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\:]+");
  private static final Pattern SCHEME = Pattern.compile("^[a-z][a-z+.-]+:");
  private static final Pattern INSTALLED =
      Pattern.compile("(^|[/\\\\])(node_modules|gems|site-packages|vendor)[/\\\\]");
  private static final Pattern EXTENSION = Pattern.compile("\\.[^.]*$");
  private static final Set<String> COMPILED = Set.of("js", "cjs", "mjs", "java");
  private static final Set<String> COMPILED_FROM =
      Set.of("ts", "cts", "mts", "tsx", "jsx", "coffee", "kt", "scala", "groovy");

  private record File(String path, List<String> segments) {}

  private final Map<String, List<File>> filesByStem = new HashMap<>();
  private final Map<String, List<String>> candidatesByUri = new HashMap<>();

  RunPaths(List<String> files) {
    for (String file : files) {
      List<String> segments = segments(file);
      filesByStem
          .computeIfAbsent(stem(segments), _ -> new ArrayList<>())
          .add(new File(file, segments));
    }
  }

  static boolean isInstalled(String uri) {
    return INSTALLED.matcher(uri).find();
  }

  /** The files of this name that share the most folders with the uri, counted from the end. */
  List<String> candidates(String uri) {
    return candidatesByUri.computeIfAbsent(uri, this::findCandidates);
  }

  private List<String> findCandidates(String uri) {
    List<String> wanted = segments(decoded(uri));
    var best = new ArrayList<String>();
    int most = 0;
    for (File file : filesByStem.getOrDefault(stem(wanted), List.of())) {
      int score = likeness(wanted, file.segments());
      if (score > most) {
        best.clear();
        most = score;
      }
      if (score == most && score > 0) {
        best.add(file.path());
      }
    }
    return best;
  }

  /** The one source file that a uri means, if it is clear and the user's own. */
  Optional<String> source(String uri) {
    List<String> candidates = candidates(uri);
    return candidates.size() == 1 && isInstalled(uri) == isInstalled(candidates.getFirst())
        ? Optional.of(candidates.getFirst())
        : Optional.empty();
  }

  private static int likeness(List<String> uri, List<String> file) {
    String from = extension(file);
    if (!from.equals(extension(uri))
        && !(COMPILED.contains(extension(uri)) && COMPILED_FROM.contains(from))) {
      return 0;
    }
    int shared = 1;
    while (shared < Math.min(uri.size(), file.size())
        && uri.get(uri.size() - 1 - shared).equals(file.get(file.size() - 1 - shared))) {
      shared++;
    }
    // Of equals, a file whose whole path is matched is the better.
    return 2 * shared + (shared == file.size() ? 1 : 0);
  }

  private static String decoded(String uri) {
    try {
      return SCHEME.matcher(uri).find() ? URLDecoder.decode(uri.replace("+", "%2B"), UTF_8) : uri;
    } catch (IllegalArgumentException _) {
      return uri;
    }
  }

  private static List<String> segments(String path) {
    return List.of(SEPARATOR.split(path, -1));
  }

  private static String stem(List<String> segments) {
    return EXTENSION.matcher(segments.getLast()).replaceFirst("");
  }

  private static String extension(List<String> segments) {
    return segments.getLast().substring(segments.getLast().lastIndexOf('.') + 1);
  }
}
