package dev.cukecheck.analyzer.frontend.go.source;

import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.Glob;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The modules and packages under a root. A file is parsed only if it holds a name that is sought.
 */
public final class GoPackages {
  private static final Pattern MODULE = Pattern.compile("(?m)^\\s*module\\s+\"?([^\\s\"]+)");

  private final Workspace workspace;
  private final ParsedFiles<GoFile> files;

  /** The import path of each folder that has a go.mod. */
  private final Map<String, String> modules = new TreeMap<>();

  private final Map<String, String> texts = new ConcurrentHashMap<>();
  private final Map<String, List<String>> byFolder = new HashMap<>();
  private final Map<List<String>, List<Declaration>> found = new HashMap<>();
  private final Map<List<String>, Optional<String>> imported = new HashMap<>();
  private final Map<String, Optional<Id>> packages = new HashMap<>();

  /** The files of one folder that share a package clause. */
  public record Id(String folder, String name) {
    public static Id of(GoFile file) {
      return new Id(file.folder(), file.packageName());
    }
  }

  /** A top-level declaration. */
  public record Declaration(GoFile file, SyntaxNode node) {}

  public GoPackages(Workspace workspace) {
    this.workspace = workspace;
    files = parser(workspace);
    for (String path : workspace.files()) {
      if (RootPaths.name(path).equals("go.mod")) {
        Matcher module = MODULE.matcher(text(path));
        modules.put(RootPaths.parent(path), module.find() ? module.group(1) : "");
      }
    }
  }

  static ParsedFiles<GoFile> parser(Workspace workspace) {
    return new ParsedFiles<>(workspace, GoFile.class, workspace::text, GoFile::new);
  }

  /** Whether a file is Go, and the project's own. */
  public static boolean isSource(String path) {
    return path.endsWith(".go") && !isVendored(path);
  }

  public static boolean isVendored(String path) {
    return path.startsWith("vendor/") || path.contains("/vendor/");
  }

  /** Empty for a file that can't be read. */
  public String text(String path) {
    return texts.computeIfAbsent(path, _ -> workspace.textIfReadable(path).orElse(""));
  }

  public Optional<GoFile> file(String path) {
    return files.get(path).filter(GoFile::isEverBuilt);
  }

  /** The Go files of a folder, be they ignored or not. */
  public List<String> filesIn(String folder) {
    return byFolder.computeIfAbsent(
        folder,
        _ -> {
          Glob glob = Glob.ofRunner(RootPaths.join(Glob.escape(folder), "*.go"));
          return workspace.named(glob, false).files().stream()
              .filter(path -> !RootPaths.name(path).startsWith("_"))
              .sorted()
              .toList();
        });
  }

  /** The functions, methods and variables of a file, in source order. */
  public Stream<Declaration> membersOf(String path) {
    return file(path).stream().flatMap(file -> file.members().stream());
  }

  /** The folders under the root that a file imports. */
  public Stream<String> importedBy(GoFile file) {
    return file.imports().stream().flatMap(one -> folderOf(one.path(), file).stream());
  }

  /** The files of a folder that hold a text. */
  public Stream<GoFile> mentioning(String folder, String word) {
    return filesIn(folder).stream()
        .filter(path -> text(path).contains(word))
        .flatMap(path -> file(path).stream());
  }

  /** What declares a name or a {@code Type.method}: several, where build constraints choose. */
  public List<Declaration> declarations(Id in, String name) {
    String word = name.substring(name.indexOf('.') + 1);
    return found.computeIfAbsent(
        List.of(in.folder, in.name, name),
        _ ->
            filesIn(in.folder).stream()
                // Looking a name up in a parsed file is far quicker than searching its text.
                .filter(path -> files.isSettled(path) || text(path).contains(word))
                .flatMap(path -> file(path).stream())
                .filter(file -> file.packageName().equals(in.name))
                .flatMap(file -> file.declarationsOf(name).stream())
                .toList());
  }

  /** Whether any code may assign to a package's variable or take its address, by its text. */
  public boolean maySet(GoFile declaring, String name) {
    if (isVendored(declaring.path()) || moduleOf(declaring.folder()).isEmpty()) {
      return true;
    }
    Pattern setting =
        Pattern.compile("&[\\s(]*+(?:\\w++\\.)?N\\b|\\bN[\\s)]*+(?:,|=(?!=))".replace("N", name));
    return Stream.concat(filesIn(declaring.folder()).stream(), workspace.files().stream())
        .filter(path -> path.endsWith(".go") && text(path).contains(name))
        .anyMatch(path -> setting.matcher(text(path)).find());
  }

  /** The folder of the module that a folder is part of, if that lies in the root. */
  public Optional<String> moduleOf(String folder) {
    return RootPaths.nearest(folder, modules::containsKey);
  }

  /** The package that an import means, if it lies in the root. */
  public Optional<Id> resolve(String importPath, GoFile importer) {
    return folderOf(importPath, importer)
        .flatMap(folder -> packages.computeIfAbsent(folder, this::packageIn));
  }

  /** The folder of that package, for which nothing is parsed. */
  private Optional<String> folderOf(String importPath, GoFile importer) {
    Optional<String> module = moduleOf(importer.folder());
    if (importPath.startsWith(".")) {
      return Optional.of(RootPaths.join(importer.folder(), importPath))
          .filter(workspace::isDirectory);
    }
    return imported.computeIfAbsent(
        List.of(importPath, module.orElse("/")),
        _ -> folders(importPath, module).filter(folder -> !filesIn(folder).isEmpty()).findFirst());
  }

  /** Where a package may lie, the likeliest place first. */
  private Stream<String> folders(String importPath, Optional<String> module) {
    Stream<String> inModules =
        modules.entrySet().stream()
            .filter(
                one -> !one.getValue().isEmpty() && RootPaths.isWithin(importPath, one.getValue()))
            .sorted(Comparator.comparing(one -> !module.equals(Optional.of(one.getKey()))))
            .map(
                one ->
                    RootPaths.join(one.getKey(), RootPaths.relative(importPath, one.getValue())));
    Stream<String> vendored = Stream.of(RootPaths.join(module.orElse(""), "vendor/" + importPath));
    // With its go.mod above the root, a package is known by how its path ends.
    Stream<String> byEnding =
        module.isPresent()
            ? Stream.empty()
            : RootPaths.upFrom(importPath).reversed().stream()
                .filter(start -> !start.isEmpty())
                .map(start -> RootPaths.relative(importPath, start))
                .filter(
                    end ->
                        !end.isEmpty()
                            || String.valueOf(workspace.root().getFileName())
                                .equals(RootPaths.name(importPath)));
    return Stream.of(inModules, vendored, byEnding)
        .flatMap(each -> each)
        .filter(workspace::isDirectory);
  }

  private Optional<Id> packageIn(String folder) {
    return filesIn(folder).stream()
        .filter(path -> !path.endsWith("_test.go"))
        .flatMap(path -> file(path).stream())
        .filter(file -> !file.packageName().equals("main"))
        .findFirst()
        .map(Id::of);
  }
}
