package dev.cukecheck.lsp;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Reloads a folder when its files change, for an editor that does not watch them. */
final class DiskWatcher implements AutoCloseable {
  private final Folder folder;
  private final WatchService service;
  private final Set<WatchKey> keys = ConcurrentHashMap.newKeySet();
  private volatile boolean foldersChanged = true;

  DiskWatcher(Folder folder) throws IOException {
    this.folder = folder;
    service = folder.root.getFileSystem().newWatchService();
    Thread.ofPlatform().name("watcher").daemon().start(this::listen);
  }

  /** Watches the folders that are new, and reloads if one changed since the analysis started. */
  void cover(Instant started) throws IOException {
    if (!foldersChanged) {
      return;
    }
    foldersChanged = false;
    if (cover(folder.root, started)) {
      folder.reload();
    }
  }

  @Override
  public void close() throws IOException {
    service.close();
  }

  private boolean cover(Path directory, Instant started) throws IOException {
    boolean missed = false;
    try (Stream<Path> entries = Files.list(directory)) {
      boolean added =
          keys.add(directory.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY));
      for (Path entry : entries.toList()) {
        missed |= added && isRecent(entry, started);
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && folder.mayRead(entry)) {
          missed |= cover(entry, started);
        }
      }
      return missed || (added && isRecent(directory, started));
    } catch (NoSuchFileException | AccessDeniedException _) {
      // Its parent reports that it is gone, and the analysis that it can't be read.
      return missed;
    }
  }

  private static boolean isRecent(Path entry, Instant started) throws IOException {
    // The times of files are coarser than the clock.
    return Files.getLastModifiedTime(entry, LinkOption.NOFOLLOW_LINKS)
        .toInstant()
        .isAfter(started.minusSeconds(1));
  }

  private void listen() {
    try {
      while (true) {
        WatchKey key = service.take();
        Path directory = (Path) key.watchable();
        // An event without a name says that events were lost.
        boolean matters =
            key.pollEvents().stream()
                .anyMatch(
                    one ->
                        !(one.context() instanceof Path name)
                            || folder.mayRead(directory.resolve(name)));
        if (!key.reset()) {
          keys.remove(key);
        }
        if (matters) {
          foldersChanged = true;
          folder.reload();
        }
      }
    } catch (ClosedWatchServiceException | InterruptedException _) {
      // The folder was closed.
    }
  }
}
