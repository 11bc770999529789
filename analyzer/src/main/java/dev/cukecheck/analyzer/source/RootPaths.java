package dev.cukecheck.analyzer.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Arithmetic on root-relative paths with forward slashes. The root itself is the empty path. */
public final class RootPaths {
  private RootPaths() {}

  /** The folder that holds a path; the root for the root. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  static String child(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  /** A path as seen from a folder, without its {@code .} and inner {@code ..} segments. */
  public static String join(String folder, String path) {
    if (path.startsWith("/")) {
      return path;
    }
    if (isPlain(path) && (folder.isEmpty() || isPlain(folder))) {
      return child(folder, path);
    }
    var segments = new ArrayDeque<String>();
    for (String segment : (folder + "/" + path).split("/", -1)) {
      if (segment.equals("..") && !segments.isEmpty() && !segments.getLast().equals("..")) {
        segments.removeLast();
      } else if (!segment.isEmpty() && !segment.equals(".")) {
        segments.add(segment);
      }
    }
    return (folder.startsWith("/") ? "/" : "") + String.join("/", segments);
  }

  /** Sure to have no empty, {@code .} or {@code ..} segment, as most paths are. */
  private static boolean isPlain(String path) {
    return !path.isEmpty()
        && !path.startsWith(".")
        && !path.startsWith("/")
        && !path.endsWith("/")
        && !path.contains("/.")
        && !path.contains("//");
  }

  /** Whether a result of {@link #join} lies outside the root. */
  public static boolean leavesRoot(String path) {
    return path.equals("..") || path.startsWith("../") || path.startsWith("/");
  }

  /** Whether a path is the folder or lies below it. */
  public static boolean isWithin(String path, String folder) {
    return folder.isEmpty()
        || (path.startsWith(folder)
            && (path.length() == folder.length() || path.charAt(folder.length()) == '/'));
  }

  /** A path that {@link #isWithin} a folder, as seen from there. */
  public static String relative(String path, String folder) {
    return folder.isEmpty() ? path : path.substring(Math.min(path.length(), folder.length() + 1));
  }

  /** A folder and those around it, from the inside out to the root. */
  public static List<String> upFrom(String folder) {
    var folders = new ArrayList<>(List.of(folder));
    while (!folders.getLast().isEmpty()) {
      folders.add(parent(folders.getLast()));
    }
    return folders;
  }

  /** The first of {@link #upFrom} that passes a test. */
  public static Optional<String> nearest(String folder, Predicate<String> test) {
    return upFrom(folder).stream().filter(test).findFirst();
  }

  /** Whether a path lies in an installed package. */
  public static boolean isInstalled(String path) {
    return path.startsWith("node_modules/") || path.contains("/node_modules/");
  }
}
