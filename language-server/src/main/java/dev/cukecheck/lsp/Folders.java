package dev.cukecheck.lsp;

import dev.cukecheck.analyzer.query.SuiteFiles;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;

/** The workspace folders and the open files, and what is sent to the editor as they change. */
final class Folders implements Folder.Listener {
  private final LanguageClient client;
  private final Abilities abilities;
  private final Diagnostics diagnostics;
  private final List<Folder> folders = new CopyOnWriteArrayList<>();
  private final Map<Folder, DiskWatcher> watchers = new ConcurrentHashMap<>();
  private final Map<Path, Document> open = new HashMap<>();
  private boolean warnedOfNoFolder;

  /** A file in the innermost folder that holds it. */
  record Place(Folder folder, String path) {}

  Folders(LanguageClient client, Abilities abilities) {
    this.client = client;
    this.abilities = abilities;
    diagnostics = new Diagnostics(client);
  }

  List<Folder> all() {
    return List.copyOf(folders);
  }

  Optional<Place> placeOf(String uri) {
    return Document.fileOf(uri).flatMap(this::placeOf);
  }

  void add(String uri) {
    Path root = Document.fileOf(uri).orElse(null);
    if (root == null || folders.stream().anyMatch(folder -> folder.root.equals(root))) {
      return;
    }
    try {
      var folder = new Folder(root, this);
      if (!abilities.watchesFiles()) {
        watchers.put(folder, new DiskWatcher(folder));
      }
      folders.add(folder);
      open.forEach(
          (file, text) -> folder.pathOf(file).ifPresent(path -> folder.update(path, text)));
      reloadAround(root);
    } catch (CannotCheckException | IOException e) {
      show(root + ": " + e.getMessage());
    }
  }

  void remove(String uri) {
    Document.fileOf(uri)
        .ifPresent(
            root -> {
              folders.stream().filter(folder -> folder.root.equals(root)).forEach(this::close);
              reloadAround(root);
            });
  }

  /** A feature in no folder gets no diagnostics, which would look like a pass, so say why once. */
  void open(Document document) {
    update(document.uri(), _ -> document);
    Path file = Document.fileOf(document.uri()).orElse(null);
    if (!warnedOfNoFolder
        && file != null
        && SuiteFiles.isNamedLikeFeature(file.toString())
        && placeOf(file).isEmpty()) {
      warnedOfNoFolder = true;
      warn(
          file
              + " is not checked, since it is in no workspace folder."
              + " Open the folder that holds the features and their steps.");
    }
  }

  /** Replaces an open file by what a function makes of it; null stands for one that is not open. */
  void update(String uri, UnaryOperator<@Nullable Document> change) {
    Document.fileOf(uri)
        .ifPresent(
            file -> {
              Document document = open.compute(file, (_, before) -> change.apply(before));
              folders.forEach(
                  one -> one.pathOf(file).ifPresent(path -> one.update(path, document)));
            });
  }

  void changedOnDisk(Stream<String> uris) {
    List<Path> files = uris.flatMap(uri -> Document.fileOf(uri).stream()).toList();
    folders.stream()
        .filter(one -> files.stream().anyMatch(at -> at.startsWith(one.root) && one.mayRead(at)))
        .forEach(Folder::reload);
  }

  @Override
  public void stepsChanged() {
    if (abilities.refreshesLenses()) {
      var _ = client.refreshCodeLenses();
    }
    if (abilities.refreshesTokens()) {
      var _ = client.refreshSemanticTokens();
    }
  }

  @Override
  public void diskRead(Folder folder, Instant started) {
    DiskWatcher watcher = watchers.get(folder);
    try {
      if (watcher != null) {
        watcher.cover(started);
      }
    } catch (IOException e) {
      watchers.remove(folder);
      show("changes on disk under " + folder.root + " may be missed: " + e.getMessage());
    }
  }

  @Override
  public synchronized void problemsFound(Folder folder, List<View> views) {
    if (folders.contains(folder)) {
      diagnostics.publish(
          folder,
          views,
          path ->
              placeOf(folder.root.resolve(path))
                  .filter(at -> at.folder().equals(folder))
                  .isPresent());
    }
  }

  @Override
  public void failed(Folder folder, String message, boolean again) {
    if (again) {
      client.logMessage(new MessageParams(MessageType.Error, message));
    } else if (folders.contains(folder)) {
      show(message);
    }
  }

  void close(Folder folder) {
    synchronized (this) {
      folders.remove(folder);
      diagnostics.clear(folder);
    }
    try (DiskWatcher _ = watchers.remove(folder)) {
      folder.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A folder inside another takes its files over from it, and later gives them back. */
  private void reloadAround(Path root) {
    folders.stream().filter(folder -> root.startsWith(folder.root)).forEach(Folder::reload);
  }

  private Optional<Place> placeOf(Path file) {
    return folders.stream()
        .flatMap(folder -> folder.pathOf(file).map(path -> new Place(folder, path)).stream())
        .min(Comparator.comparingInt(place -> place.path().length()));
  }

  @Override
  public void warn(String message) {
    client.showMessage(new MessageParams(MessageType.Warning, "cukecheck: " + message));
  }

  private void show(String message) {
    client.showMessage(new MessageParams(MessageType.Error, "cukecheck: " + message));
  }
}
