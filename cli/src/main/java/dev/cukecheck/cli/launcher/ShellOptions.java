package dev.cukecheck.cli.launcher;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Prints the JVM's options for {@code launch.sh}, one on each line. It also saves them, so that the
 * script need not ask again until a file that they depend on has changed.
 */
public final class ShellOptions {
  private static final Charset FILE_NAMES = Charset.forName(System.getProperty("sun.jnu.encoding"));

  private ShellOptions() {}

  /** Takes the command, and a file in the cache folder to save to, or an empty word for none. */
  public static void main(String[] args) {
    Installation installation = Installation.current();
    Path file = Path.of(args[1]);
    Optional<Path> folder = Optional.ofNullable(file.getParent());
    Launch launch = Launch.of(installation, args[0], folder, System.getenv());
    System.out.writeBytes(lines(launch.options()));
    System.out.flush();
    if (folder.isPresent()) {
      try {
        save(launch, file, folder.get(), installation);
      } catch (IOException e) {
        // The script asks again next time.
      }
    }
  }

  private static void save(Launch launch, Path file, Path folder, Installation installation)
      throws IOException {
    // The installed folder changes when another is moved into its place; its files do not.
    Path installed = installation.jar().resolveSibling("..").normalize();
    var watched = new ArrayList<>(List.of(installed.toString(), installation.modules().toString()));
    launch.startupCache().ifPresent(cache -> watched.add(cache.toString()));
    StartupCache.deleteOld(folder, "options-(draft-)?\\d+(\\.watched)?");
    replace(file, folder, lines(launch.options()));
    replace(Path.of(file + ".watched"), folder, lines(watched));
  }

  private static void replace(Path file, Path folder, byte[] content) throws IOException {
    Path draft = folder.resolve("options-draft-" + ProcessHandle.current().pid());
    Files.move(Files.write(draft, content), file, ATOMIC_MOVE);
  }

  private static byte[] lines(List<String> lines) {
    return (String.join("\n", lines) + "\n").getBytes(FILE_NAMES);
  }
}
