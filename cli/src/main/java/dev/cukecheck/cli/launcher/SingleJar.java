package dev.cukecheck.cli.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * The build's last step: merges the jars of its own class path into the one that is shipped. The
 * JVM keeps signed jars and class files from before Java 6 out of the start-up cache, so it drops
 * the signatures and updates picocli's class files.
 */
public final class SingleJar {
  private static final String MANIFEST =
      """
      Manifest-Version: 1.0
      Main-Class: %s
      Enable-Native-Access: ALL-UNNAMED
      """
          .formatted(Launch.MAIN_CLASS);

  /** Folders, and what describes one jar alone. The packages carry the licences. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(".*/|META-INF/.*|module-info\\.class|about\\.html|THIRD-PARTY\\.txt");

  private final ZipArchiveOutputStream out;
  private final Set<String> names = new HashSet<>();
  private final Map<String, String> services = new TreeMap<>();

  private SingleJar(ZipArchiveOutputStream out) {
    this.out = out;
  }

  /** Takes the jar to write. */
  public static void main(String[] args) throws IOException {
    Path draft = Path.of(args[0] + ".draft");
    try (var out = new ZipArchiveOutputStream(draft)) {
      new SingleJar(out).merge(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    }
    Files.move(draft, Path.of(args[0]), ATOMIC_MOVE);
  }

  private void merge(String[] jars) throws IOException {
    write("META-INF/MANIFEST.MF", MANIFEST.getBytes(UTF_8));
    for (String path : jars) {
      try (ZipFile jar = ZipFile.builder().setPath(path).get()) {
        for (ZipArchiveEntry entry : Collections.list(jar.getEntries())) {
          add(jar, entry);
        }
      }
    }
    for (var service : services.entrySet()) {
      write(service.getKey(), service.getValue().getBytes(UTF_8));
    }
  }

  private void add(ZipFile jar, ZipArchiveEntry entry) throws IOException {
    String name = entry.getName();
    if (name.startsWith("META-INF/services/") && !entry.isDirectory()) {
      services.merge(name, new String(read(jar, entry), UTF_8) + "\n", String::concat);
    } else if (LEFT_OUT.matcher(name).matches() || !names.add(name)) {
      return; // As on a class path, the first of a name counts.
    } else if (name.startsWith("picocli/") && name.endsWith(".class")) {
      write(name, withStackMaps(read(jar, entry)));
    } else {
      out.addRawArchiveEntry(entry, jar.getRawInputStream(entry));
    }
  }

  private static byte[] withStackMaps(byte[] oldClass) {
    ClassFile files = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
    ClassTransform newVersion =
        (builder, element) ->
            builder.with(
                element instanceof ClassFileVersion
                    ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0)
                    : element);
    return files.transformClass(
        files.parse(oldClass),
        newVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
  }

  private static byte[] read(ZipFile jar, ZipArchiveEntry entry) throws IOException {
    try (InputStream in = jar.getInputStream(entry)) {
      return in.readAllBytes();
    }
  }

  private void write(String name, byte[] content) throws IOException {
    var entry = new ZipArchiveEntry(name);
    entry.setTimeLocal(LocalDateTime.of(2020, 1, 1, 0, 0)); // The same sources give the same jar.
    out.putArchiveEntry(entry);
    out.write(content);
    out.closeArchiveEntry();
  }
}
