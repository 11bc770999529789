package dev.cukecheck.analyzer.frontend.js.resolve;

/** A bare specifier in its two halves; the subpath is empty for the package's main entry. */
public record PackageSpecifier(String name, String subpath) {
  public static PackageSpecifier of(String specifier) {
    int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
    return slash < 0
        ? new PackageSpecifier(specifier, "")
        : new PackageSpecifier(specifier.substring(0, slash), specifier.substring(slash + 1));
  }
}
