package dev.cukecheck.analyzer.frontend.dotnet.source;

import dev.cukecheck.analyzer.concurrent.WorkerPool;
import dev.cukecheck.analyzer.frontend.dotnet.project.DotNetProject;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpFile.Declaration;
import dev.cukecheck.analyzer.frontend.kit.ParsedFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/**
 * Finds types and members by their names. A file is parsed only when one of its types is needed.
 */
public final class CSharpSources {
  private static final Pattern DECLARED =
      Pattern.compile(
          "\\b(?:class|record|struct|enum|interface)\\s++(?=([\\p{L}_][\\p{L}\\p{N}_]*+))");

  final Texts texts = new Texts();
  private final Workspace workspace;
  private final ParsedFiles<CSharpFile> files;
  private final Map<DotNetProject, Index> indexes = new HashMap<>();
  private final Map<DotNetProject, List<DotNetProject>> visible = new HashMap<>();

  /** What a project's files seem to declare, and the types that have been asked for. */
  private record Index(
      Map<String, List<String>> filesByName,
      List<String> withGlobalUsings,
      Map<String, List<CSharpType>> types,
      Map<String, List<CSharpType>> visibleTypes,
      Map<CSharpFile, List<Using>> usings) {}

  private record Using(String alias, String target, boolean isStatic) {
    static Using of(SyntaxNode using) {
      return new Using(
          using.textOf("name"),
          using.children().isEmpty() ? "" : withoutArguments(using.children().getLast().text()),
          using.child("static") != null);
    }
  }

  private record Names(String path, List<String> declared, boolean hasGlobalUsings) {}

  public CSharpSources(Workspace workspace) {
    this.workspace = workspace;
    files = new ParsedFiles<>(workspace, CSharpFile.class, this::read, CSharpFile::new);
  }

  /** Empty for a file that can't be read. */
  public Optional<CSharpFile> file(String path) {
    return files.get(path);
  }

  /** Every type that a project declares. */
  public List<CSharpType> typesOf(DotNetProject project) {
    WorkerPool.map(project.sources(), files::get);
    return declarations(project.sources())
        .map(Declaration::name)
        .distinct()
        .flatMap(name -> typesNamed(name, project).stream())
        .toList();
  }

  private String read(String path) {
    String text = workspace.text(path);
    if (SourceText.of(text).isUtf16()) {
      throw new CannotCheckException(path + " is UTF-16");
    }
    return text;
  }

  private Stream<Declaration> declarations(List<String> paths) {
    return paths.stream()
        .flatMap(path -> file(path).stream())
        .flatMap(file -> file.declarations.stream());
  }

  private List<CSharpType> typesNamed(String name, DotNetProject project) {
    Index index = indexOf(project);
    Function<Declaration, String> typeOf = part -> part.fullName() + "`" + part.typeParameters();
    return index
        .types()
        .computeIfAbsent(
            name,
            _ ->
                declarations(index.filesByName().getOrDefault(name, List.of()))
                    .filter(part -> part.name().equals(name))
                    .collect(Collectors.groupingBy(typeOf, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .map(parts -> new CSharpType(this, project, parts))
                    .toList());
  }

  /** The types of this name in a project and in those that it refers to. */
  private List<CSharpType> visibleTypes(String name, DotNetProject project) {
    List<DotNetProject> projects = visible.computeIfAbsent(project, DotNetProject::withReferences);
    return indexOf(project)
        .visibleTypes()
        .computeIfAbsent(
            name, _ -> projects.stream().flatMap(one -> typesNamed(name, one).stream()).toList());
  }

  private Index indexOf(DotNetProject project) {
    return indexes.computeIfAbsent(project, this::index);
  }

  private Index index(DotNetProject project) {
    var index =
        new Index(
            new HashMap<>(), new ArrayList<>(), new HashMap<>(), new HashMap<>(), new HashMap<>());
    for (Names names : WorkerPool.map(project.sources(), this::namesIn)) {
      for (String name : names.declared()) {
        index.filesByName().computeIfAbsent(name, _ -> new ArrayList<>(1)).add(names.path());
      }
      if (names.hasGlobalUsings()) {
        index.withGlobalUsings().add(names.path());
      }
    }
    return index;
  }

  private Names namesIn(String path) {
    String text = workspace.textIfReadable(path).orElse("");
    return workspace.parsed(
        Names.class,
        path,
        text,
        () ->
            new Names(
                path,
                DECLARED.matcher(text).results().map(found -> found.group(1)).distinct().toList(),
                text.contains("global using")));
  }

  Optional<CSharpType> resolve(String written, Located from) {
    String name = unalias(written, from);
    List<CSharpType> candidates =
        visibleTypes(name.substring(name.lastIndexOf('.') + 1), from.owner().project).stream()
            .filter(type -> type.isGeneric() == written.strip().endsWith(">"))
            .toList();
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    Stream<String> imported =
        usings(from)
            .filter(using -> using.alias().isEmpty())
            .map(Using::target)
            .flatMap(
                used -> enclosing(from.part().within()).map(outer -> CSharpFile.join(outer, used)));
    Optional<CSharpType> first = Optional.of(candidates.getFirst());
    return Stream.concat(enclosing(from.part().fullName()), imported)
        .map(namespace -> CSharpFile.join(namespace, name))
        .flatMap(full -> candidates.stream().filter(type -> type.fullName().equals(full)))
        .findFirst()
        // The project file can import namespaces too, and nested types are inherited.
        .or(
            () ->
                first
                    .filter(only -> candidates.size() == 1 && !only.equals(from.owner()))
                    .filter(
                        only ->
                            only.fullName().endsWith("." + name) && !only.name().equals("Steps")));
  }

  Optional<Located> memberFor(Located use) {
    SyntaxNode node = use.node();
    if (node.is("member_access_expression")) {
      return use.field("expression")
          .flatMap(owner -> owner.node().is("this") ? Optional.of(use.owner()) : owner.resolve())
          .flatMap(type -> type.member(use.name()));
    }
    Stream<String> others =
        Stream.concat(
            enclosing(use.part().within()).filter(outer -> !outer.isEmpty()),
            usings(use).filter(Using::isStatic).map(Using::target));
    return use.owner()
        .member(node.text())
        .or(
            () ->
                others
                    .flatMap(type -> resolve(type, use).stream())
                    .flatMap(type -> type.member(node.text()).stream())
                    .findFirst());
  }

  /** A type's dotted name, with what an alias at its start stands for. */
  String unalias(String written, Located from) {
    String name = withoutArguments(written);
    String first = StringUtils.substringBefore(name, '.');
    return usings(from)
        .filter(using -> using.alias().equals(first))
        .map(using -> using.target() + name.substring(first.length()))
        .findFirst()
        .orElse(name);
  }

  static String withoutArguments(String type) {
    return Strings.CS.removeStart(
        StringUtils.deleteWhitespace(StringUtils.substringBefore(type, '<')), "global::");
  }

  private Stream<Using> usings(Located from) {
    Index index = indexOf(from.owner().project);
    return index.usings().computeIfAbsent(from.file(), file -> usingsOf(file, index)).stream();
  }

  private List<Using> usingsOf(CSharpFile own, Index index) {
    return Stream.concat(
            own.usings.stream(),
            index.withGlobalUsings().stream()
                .flatMap(path -> file(path).stream())
                .flatMap(file -> file.usings.stream())
                .filter(using -> using.child("global") != null))
        .map(Using::of)
        .toList();
  }

  /** A dotted name and each start of it, down to the empty one. */
  private static Stream<String> enclosing(String name) {
    return RootPaths.upFrom(name.replace('.', '/')).stream().map(outer -> outer.replace('/', '.'));
  }
}
