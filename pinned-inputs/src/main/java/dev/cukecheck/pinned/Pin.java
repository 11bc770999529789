package dev.cukecheck.pinned;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeSet;

/**
 * A manifest's entry for one published package.
 *
 * @param integrity the digest of the tarball that the hashes came from
 * @param include the files and folders of the package that are bundled
 * @param files the Git blob hash of every file in those
 */
record Pin(
    String name,
    String version,
    String integrity,
    List<String> include,
    SortedMap<String, String> files) {

  NpmRelease release() {
    return new NpmRelease(name, version);
  }

  /** One line for each file that is changed, missing or extra. */
  List<String> departures(SortedMap<String, String> found) {
    var paths = new TreeSet<>(files.keySet());
    paths.addAll(found.keySet());
    var departures = new ArrayList<String>();
    for (String path : paths) {
      if (!found.containsKey(path)) {
        departures.add(release() + ": missing " + path);
      } else if (!files.containsKey(path)) {
        departures.add(release() + ": extra " + path);
      } else if (!found.get(path).equals(files.get(path))) {
        departures.add(release() + ": changed " + path);
      }
    }
    return departures;
  }
}
