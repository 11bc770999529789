package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The gems that Bundler has installed under the root for a project. */
final class InstalledGems {
  private static final Pattern CONFIGURED_PATH =
      Pattern.compile("(?m)^BUNDLE_PATH: *['\"]?([^'\"\\r\\n]+)");
  private static final Pattern NAMED_AS_GLUE =
      Pattern.compile("(?i).*(?:step|cucumber|cuke).*\\.rb");

  private final Workspace workspace;
  private final RubyFiles files;

  /** The {@code lib} folder of each gem, the later version first. */
  private final List<String> folders;

  InstalledGems(Workspace workspace, RubyFiles files, Lockfile lockfile, String project) {
    this.workspace = workspace;
    this.files = files;
    folders =
        RootPaths.upFrom(project).stream()
            .flatMap(this::homesOf)
            .flatMap(
                home ->
                    Stream.concat(
                        children(home + "/gems")
                            .filter(gem -> lockfile.allows(RootPaths.name(gem))),
                        children(home + "/bundler/gems")))
            .map(gem -> gem + "/lib")
            .distinct()
            .toList();
  }

  /** The {@code lib} folder of the gem that has a file, such as {@code aruba/cucumber.rb}. */
  Optional<String> folderWith(String file) {
    return folders.stream().filter(lib -> workspace.isFile(RootPaths.join(lib, file))).findFirst();
  }

  /** Whether any file below a gem's {@code lib} is named for steps and seems to define some. */
  boolean hasSteps(String lib) {
    return workspace.namedUnder(lib, false).files().stream()
        .filter(path -> NAMED_AS_GLUE.matcher(RootPaths.relative(path, lib)).matches())
        .anyMatch(path -> !path.contains("/templates/") && Keywords.appearIn(files.textOf(path)));
  }

  /** Bundler installs into {@code PATH/ENGINE/VERSION}. */
  private Stream<String> homesOf(String folder) {
    return Stream.concat(
            CONFIGURED_PATH
                .matcher(files.textOf(RootPaths.join(folder, ".bundle/config")))
                .results()
                .map(path -> path.group(1).strip()),
            Stream.of("vendor/bundle", ".bundle"))
        .map(path -> RootPaths.join(folder, path))
        .flatMap(path -> Stream.concat(Stream.of(path), children(path).flatMap(this::children)));
  }

  private Stream<String> children(String folder) {
    return workspace.foldersIn(folder).stream().sorted(Comparator.reverseOrder());
  }
}
