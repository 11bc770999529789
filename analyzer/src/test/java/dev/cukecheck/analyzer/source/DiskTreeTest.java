package dev.cukecheck.analyzer.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.source.FileTree.Kind;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.DosFileAttributes;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskTreeTest {
  @Test
  void aReparsePointOfWindowsIsALinkOnlyIfItLeadsElsewhere(@TempDir Path temporary)
      throws IOException {
    Path root = temporary.toRealPath();
    Path synced = Files.createDirectory(root.resolve("synced"));
    Path junction = Files.createSymbolicLink(root.resolve("junction"), synced);
    Path broken = Files.createSymbolicLink(root.resolve("broken"), root.resolve("gone"));
    Path file = Files.createFile(root.resolve("file"));

    assertThat(DiskTree.kind(junction, saying("isOther", "isDirectory"))).isEqualTo(Kind.LINK);
    assertThat(DiskTree.kind(broken, saying("isOther", "isDirectory"))).isEqualTo(Kind.LINK);
    assertThat(DiskTree.kind(synced, saying("isOther", "isDirectory"))).isEqualTo(Kind.FOLDER);
    assertThat(DiskTree.kind(file, saying("isOther"))).isEqualTo(Kind.FILE);
  }

  /** Attributes for which just these questions are true. */
  private static DosFileAttributes saying(String... questions) {
    return (DosFileAttributes)
        Proxy.newProxyInstance(
            DiskTreeTest.class.getClassLoader(),
            new Class<?>[] {DosFileAttributes.class},
            (_, method, _) -> Set.of(questions).contains(method.getName()));
  }
}
