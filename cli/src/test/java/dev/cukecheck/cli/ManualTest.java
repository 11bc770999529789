package dev.cukecheck.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Holds the README and the docs to the product. */
class ManualTest {
  private static final Pattern CONSOLE = Pattern.compile("(?ms)^```console\\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#\\s]*)(?:#([^)]*))?\\)");
  private static final Pattern CODE = Pattern.compile("(?ms)^```.*?^```|`[^`\\n]*`");

  @TempDir Path work;

  /**
   * Each command must get as far as a verdict, and print the lines that the page shows under it.
   */
  @TestFactory
  Stream<DynamicTest> theCommandsOfEachPageWork() throws IOException {
    return pages().stream()
        .filter(page -> CONSOLE.matcher(read(page)).find())
        .map(
            page ->
                DynamicTest.dynamicTest(
                    Run.PROJECT.relativize(page).toString(),
                    () -> {
                      Path checkout = checkout();
                      for (String block :
                          CONSOLE
                              .matcher(read(page))
                              .results()
                              .map(found -> found.group(1))
                              .toList()) {
                        for (String command : block.substring("$ ".length()).split("\n\\$ ", -1)) {
                          run(command.lines().toList(), checkout);
                        }
                      }
                      Files.delete(checkout.resolve("examples"));
                    }));
  }

  @Test
  void everyLinkLeadsSomewhere() throws IOException {
    var broken = new ArrayList<String>();
    for (Path page : pages()) {
      for (Matcher link = LINK.matcher(CODE.matcher(read(page)).replaceAll("code"));
          link.find(); ) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
          broken.add(Run.PROJECT.relativize(page) + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void everyCommandHasAPage() {
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z-]+)")
            .matcher(Run.cukecheck("--help").out().split("Commands:", 2)[1])
            .results()
            .map(found -> found.group(1))
            .filter(name -> !name.equals("help"))
            .toList();

    assertThat(commands)
        .contains("analyze")
        .allSatisfy(
            name -> assertThat(Run.PROJECT.resolve("docs/commands/" + name + ".md")).exists());
  }

  private static void run(List<String> shown, Path checkout)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder("bash", "-c", shown.getFirst())
            .directory(checkout.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor())
        .as("%s\n%s", shown.getFirst(), output)
        .isBetween(Exit.PASSED, Exit.FINDINGS);
    assertThat(output.lines()).containsAll(shown.subList(1, shown.size()));
  }

  /** A folder with the examples, and a {@code ./cukecheck} that runs the classes under test. */
  private Path checkout() throws IOException {
    Path checkout = Files.createTempDirectory(work, "checkout");
    Files.createSymbolicLink(checkout.resolve("examples"), Run.PROJECT.resolve("examples"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path launcher =
        Files.writeString(
            checkout.resolve("cukecheck"),
            """
        #!/bin/sh
        exec '%s' -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -cp '%s' %s "$@"
        """
                .formatted(java, System.getProperty("java.class.path"), Main.class.getName()));
    assertThat(launcher.toFile().setExecutable(true)).isTrue();
    return checkout;
  }

  private static List<String> anchors(Path page) {
    return read(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(
            heading ->
                heading
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .strip()
                    .replace(' ', '-'))
        .toList();
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Run.PROJECT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(Run.PROJECT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  private static String read(Path page) {
    try {
      return Files.readString(page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
