package dev.cukecheck.pinned;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** The chosen files of a packed npm package, in memory. */
record Tarball(String integrity, SortedMap<String, byte[]> files) {

  static Tarball read(Path file, List<String> include) throws IOException {
    var files = new TreeMap<String, byte[]>();
    try (var archive = new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(file)))) {
      for (TarArchiveEntry entry; (entry = archive.getNextEntry()) != null; ) {
        // npm puts everything below one folder.
        String path = entry.getName().substring(entry.getName().indexOf('/') + 1);
        if (!entry.isDirectory() && include.stream().anyMatch(Path.of(path)::startsWith)) {
          files.put(path, archive.readAllBytes());
        }
      }
    }
    byte[] digest = DigestUtils.sha512(Files.readAllBytes(file));
    return new Tarball("sha512-" + Base64.getEncoder().encodeToString(digest), files);
  }

  SortedMap<String, String> blobHashes() {
    var hashes = new TreeMap<String, String>();
    files.forEach((path, content) -> hashes.put(path, blobHash(content)));
    return hashes;
  }

  private static String blobHash(byte[] content) {
    var sha1 = DigestUtils.getSha1Digest();
    sha1.update(("blob " + content.length + "\0").getBytes(US_ASCII));
    return HexFormat.of().formatHex(sha1.digest(content));
  }
}
