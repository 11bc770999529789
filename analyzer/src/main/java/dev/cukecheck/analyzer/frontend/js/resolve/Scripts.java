package dev.cukecheck.analyzer.frontend.js.resolve;

import java.util.List;

/** What the names of JavaScript and TypeScript files tell. */
public final class Scripts {
  static final List<String> JAVASCRIPT = List.of(".js", ".jsx", ".mjs", ".cjs");
  static final List<String> TYPESCRIPT = List.of(".ts", ".tsx", ".mts", ".cts");

  private Scripts() {}

  /** Whether a file holds code that runs, which a declaration file does not. */
  public static boolean isScript(String path) {
    return JAVASCRIPT.contains(extension(path)) || (isTypeScript(path) && !isDeclaration(path));
  }

  private static boolean isDeclaration(String path) {
    return path.endsWith(".d.ts") || path.endsWith(".d.mts") || path.endsWith(".d.cts");
  }

  /** The name under which the compiler writes a file. */
  static String compiledName(String path) {
    return switch (extension(path)) {
      case ".ts", ".tsx", ".jsx" -> withoutExtension(path) + ".js";
      case ".mts" -> withoutExtension(path) + ".mjs";
      case ".cts" -> withoutExtension(path) + ".cjs";
      default -> path;
    };
  }

  /** The last dot of a file's name and what follows it; empty if there is none. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.substring(dot) : "";
  }

  public static String withoutExtension(String path) {
    return path.substring(0, path.length() - extension(path).length());
  }

  public static boolean isTypeScript(String path) {
    return TYPESCRIPT.contains(extension(path));
  }

  /** The files from which the compiler would write this one. */
  static List<String> sourceNames(String compiled) {
    String stem = withoutExtension(compiled);
    return switch (extension(compiled)) {
      case ".js" -> List.of(stem + ".ts", stem + ".tsx", stem + ".jsx");
      case ".mjs" -> List.of(stem + ".mts");
      case ".cjs" -> List.of(stem + ".cts");
      default -> List.of();
    };
  }
}
