package dev.cukecheck.analyzer.frontend.jvm.java.source;

import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinNames;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinParser;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One Java or Kotlin file: its package, imports and classes. */
public final class CompilationUnit {
  private final JavaSources sources;
  private final SourceFile file;
  private final Map<String, String> imports = new HashMap<>();
  private final List<String> wildcards = new ArrayList<>();
  private final Map<String, List<String>> staticImports = new HashMap<>();
  private final List<String> staticWildcards = new ArrayList<>();
  private final List<JavaClass> classes = new ArrayList<>();
  private final Map<String, Optional<JavaClass>> resolved = new HashMap<>();
  private String packageName = "";

  CompilationUnit(JavaSources sources, SourceFile file) {
    this.sources = sources;
    this.file = file;
    for (SyntaxNode node : file.root().children()) {
      switch (node.type()) {
        case "package_declaration" -> packageName = Nodes.dotted(node.children().getLast());
        case "import_declaration" -> addImport(node);
        default -> addClass(node, null);
      }
    }
  }

  public SourceFile file() {
    return file;
  }

  public boolean isKotlin() {
    return KotlinParser.reads(file.path());
  }

  public String packageName() {
    return packageName;
  }

  /** The top-level classes and their member classes. */
  public List<JavaClass> classes() {
    return classes;
  }

  /** The qualified names that the imports allow for a type's name as it is written. */
  public List<String> meaningsOf(String name) {
    String first = StringUtils.substringBefore(name, '.');
    String imported = imports.get(first);
    if (imported != null) {
      return List.of(imported + name.substring(first.length()));
    }
    Stream<String> onDemand =
        Stream.concat(Stream.of(packageName), wildcards.stream()).map(p -> qualify(p, name));
    return Stream.concat(onDemand, Stream.of(name)).distinct().toList();
  }

  /** The classes, members and packages that the file imports. */
  public Stream<String> importedNames() {
    return Stream.concat(imports.values().stream(), wildcards.stream());
  }

  /** Whether an import names this class or member. */
  public boolean imports(String name) {
    return imports.containsKey(name);
  }

  /** The qualified names of the classes from which a member may be statically imported. */
  public List<String> staticOwnersOf(String member) {
    return staticImports.getOrDefault(member, staticWildcards);
  }

  /** The class under the root that a name means at the top of this file. */
  Optional<JavaClass> resolve(String name) {
    return resolved.computeIfAbsent(
        name, _ -> meaningsOf(name).stream().flatMap(full -> find(full).stream()).findFirst());
  }

  Optional<JavaClass> find(String qualifiedName) {
    return classes.stream()
        .filter(type -> type.qualifiedName().equals(qualifiedName))
        .findFirst()
        .or(() -> sources.find(qualifiedName, file.path()));
  }

  /** The class that holds a Kotlin file's top-level functions and properties. */
  Optional<JavaClass> fileClass() {
    return classes.stream()
        .filter(type -> type.node().child(KotlinNames.FILE_CLASS) != null)
        .findFirst();
  }

  /** The file classes in which Kotlin looks for a name: this file's, and those of packages. */
  Stream<JavaClass> fileClassesFor(String member) {
    if (!isKotlin()) {
      return Stream.empty();
    }
    Stream<String> packages =
        staticImports.containsKey(member)
            ? staticOwnersOf(member).stream()
            : Stream.concat(Stream.of(packageName), staticWildcards.stream());
    return Stream.concat(
        fileClass().stream(),
        packages
            .flatMap(name -> sources.fileClasses(name, member, file.path()))
            .filter(
                type ->
                    Stream.concat(type.field(member).stream(), type.methods(member).stream())
                        .anyMatch(one -> !one.isPrivateStatic())));
  }

  static String qualify(String prefix, String name) {
    return prefix.isEmpty() ? name : prefix + "." + name;
  }

  private void addImport(SyntaxNode node) {
    String name = Nodes.dotted(Nodes.first(node));
    int dot = name.lastIndexOf('.');
    boolean isStatic = node.child("static") != null;
    if (node.child("asterisk") != null) {
      wildcards.add(name);
      if (isStatic) {
        staticWildcards.add(name);
      }
    } else if (node.field("alias") != null) {
      imports.put(node.textOf("alias"), name);
    } else if (dot > 0) {
      String last = name.substring(dot + 1);
      imports.put(last, name);
      if (isStatic) {
        staticImports.computeIfAbsent(last, _ -> new ArrayList<>()).add(name.substring(0, dot));
      }
    }
  }

  private void addClass(SyntaxNode node, @Nullable JavaClass outer) {
    if (JavaClass.isDeclaration(node)) {
      var type = new JavaClass(this, node, outer);
      classes.add(type);
      type.members().forEach(member -> addClass(member, type));
    }
  }
}
