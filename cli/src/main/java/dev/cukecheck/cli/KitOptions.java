package dev.cukecheck.cli;

import dev.cukecheck.kit.Kit;
import dev.cukecheck.kit.KitCache;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where kit versions other than the bundled one are kept. */
final class KitOptions {
  @Option(
      names = "--cache",
      paramLabel = "DIR",
      description = "Where synced kits are kept (default: ~/.cache/cukecheck/kits).")
  @Nullable Path cache;

  KitCache cache() {
    return cache == null ? KitCache.ofUser() : new KitCache(cache);
  }

  /** The bundled kit, unless a version is named. */
  Kit kit(@Nullable String version) {
    return version == null ? Kit.bundled() : cache().kit(version);
  }
}
