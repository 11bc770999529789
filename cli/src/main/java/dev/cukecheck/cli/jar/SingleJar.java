package dev.cukecheck.cli.jar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Merges the jars of its own class path into one, in a form that the JVM's start-up cache can hold:
 * with no signatures, no class files from before Java 6, and little code left to generate.
 */
public final class SingleJar {
  private static final String MANIFEST =
      """
      Manifest-Version: 1.0
      Main-Class: dev.cukecheck.cli.Main
      Enable-Native-Access: ALL-UNNAMED
      """;

  /** Folders, and what describes one jar alone. The packages carry the licences. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(".*/|META-INF/.*|module-info\\.class|about\\.html|THIRD-PARTY\\.txt");

  private static final ClassFile CLASS_FILES =
      ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);

  /** Writing the methods anew gives them the stack maps that the later version requires. */
  private static final ClassTransform TO_JAVA_7 =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(
              (builder, element) ->
                  builder.with(
                      element instanceof ClassFileVersion
                          ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0)
                          : element));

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
    } else if (!LEFT_OUT.matcher(name).matches() && names.add(name)) {
      Optional<byte[]> rewritten =
          name.endsWith(".class") ? rewrite(read(jar, entry)) : Optional.empty();
      if (rewritten.isPresent()) {
        write(name, rewritten.get());
      } else {
        out.addRawArchiveEntry(entry, jar.getRawInputStream(entry));
      }
    }
  }

  /** The class in its new form, if it needs one. */
  static Optional<byte[]> rewrite(byte[] classFile) {
    ClassModel model = CLASS_FILES.parse(classFile);
    if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
      return Optional.of(CLASS_FILES.transformClass(model, TO_JAVA_7));
    }
    var linking = new EarlyLinking(model);
    return model.majorVersion() >= ClassFile.JAVA_16_VERSION
            && model.methods().stream().anyMatch(linking::needsIt)
        ? Optional.of(CLASS_FILES.transformClass(model, linking))
        : Optional.empty();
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
