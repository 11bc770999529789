package dev.cukecheck.kit;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A body of test data that upstream keeps in Git. Its files are pinned as {@code SAMPLE/FILE}. */
public enum FixtureSuite {
  KIT("compatibility-kit", "devkit/samples", new Layout("devkit/samples/(.+)", "$1")),
  GHERKIN(
      "gherkin",
      "testdata",
      new Layout("testdata/good/(([^/]+)\\.feature(?:\\.(?:ast|pickles)\\.ndjson)?)", "good-$2/$1"),
      new Layout(
          "testdata/good/(([^/]+)\\.feature\\.md(?:\\.(?:ast|pickles)\\.ndjson)?)",
          "markdown-$2/$1"),
      new Layout("testdata/bad/(([^/]+)\\.feature(?:\\.errors\\.ndjson)?)", "bad-$2/$1"),
      new Layout("gherkin-languages\\.json", "dialects/$0")),
  CUCUMBER_EXPRESSIONS(
      "cucumber-expressions",
      "testdata",
      new Layout("testdata/cucumber-expression/([^/]+)/(([^/]+)\\.yaml)", "$1-$3/$2"),
      new Layout("testdata/regular-expression/matching/(([^/]+)\\.yaml)", "regex-$2/$1")),
  TAG_EXPRESSIONS("tag-expressions", "testdata", new Layout("testdata/(([^/]+)\\.yml)", "$2/$1"));

  /** Which of upstream's paths are fixtures, and what a manifest calls them. */
  private record Layout(String upstream, String pinned) {}

  private final String repository;
  private final String folder;

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
  private final List<Layout> layouts;

  FixtureSuite(String repository, String folder, Layout... layouts) {
    this.repository = repository;
    this.folder = folder;
    this.layouts = List.of(layouts);
  }

  public static FixtureSuite named(String id) {
    List<String> ids = Stream.of(values()).map(FixtureSuite::id).toList();
    if (!ids.contains(id)) {
      throw new CannotCheckException(
          "there is no suite `%s`; there are: %s".formatted(id, String.join(", ", ids)));
    }
    return values()[ids.indexOf(id)];
  }

  /** Its name in profiles, manifests and options. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Such as "kit 31.0.2" or "gherkin suite 42.0.1". */
  public String label(String version) {
    return id() + (this == KIT ? " " : " suite ") + version;
  }

  public String url() {
    return "https://github.com/cucumber/" + repository + ".git";
  }

  /** The version whose manifest cukecheck carries. */
  public String pinnedVersion() {
    return switch (this) {
      case KIT -> Kit.bundled().version();
      case GHERKIN -> "42.0.1";
      case CUCUMBER_EXPRESSIONS -> "20.1.0";
      case TAG_EXPRESSIONS -> "11.0.1";
    };
  }

  public KitManifest pinnedManifest() {
    return this == KIT
        ? Kit.bundled().manifest()
        : KitManifest.parse(id(), BundledKit.bundled("suites/" + id() + ".json"));
  }

  String folder() {
    return folder;
  }

  /** The path in a manifest of a file of upstream's repository, if it is a fixture. */
  Optional<String> pinnedPath(String upstreamPath) {
    return layouts.stream()
        .filter(layout -> upstreamPath.matches(layout.upstream))
        .map(layout -> upstreamPath.replaceFirst("^" + layout.upstream + "$", layout.pinned))
        .filter(KitManifest::isFixture)
        .findFirst();
  }

  /** The start of the command that syncs it. */
  String syncCommand() {
    return "cukecheck kit sync" + (this == KIT ? "" : " --suite " + id());
  }
}
