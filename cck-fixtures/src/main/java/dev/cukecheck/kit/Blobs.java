package dev.cukecheck.kit;

import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;

/** Git's hash of a file's content, by which a manifest can be checked against a commit. */
final class Blobs {
  private Blobs() {}

  static String hash(byte[] content) {
    try (var formatter = new ObjectInserter.Formatter()) {
      return formatter.idFor(Constants.OBJ_BLOB, content).name();
    }
  }
}
