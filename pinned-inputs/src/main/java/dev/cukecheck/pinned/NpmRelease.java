package dev.cukecheck.pinned;

/** One published version of an npm package. */
record NpmRelease(String name, String version) {

  /** The file name that {@code npm pack} gives it. */
  String tarball() {
    return name.replace("@", "").replace('/', '-') + "-" + version + ".tgz";
  }

  @Override
  public String toString() {
    return name + "@" + version;
  }
}
