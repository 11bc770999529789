package dev.cukecheck.distribution;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;

/** Makes one platform's archive, npm package and wheel from the unpacked portable archive. */
public final class PlatformPackages {
  private PlatformPackages() {}

  /** Takes {@code MODULE PORTABLE_FOLDER OUTPUT [PLATFORM RUNTIME]}. */
  public static void main(String[] args)
      throws IOException, InterruptedException, ExecutionException {
    try {
      Path module = Path.of(args[0]);
      Path portable = Path.of(args[1]);
      boolean foreign = args.length > 3;
      Platform platform = foreign ? Platform.named(args[3]) : Platform.current();

      Path scratch = module.resolve("target/" + platform);
      FileUtils.deleteDirectory(scratch.toFile());
      var folder = new InstalledFolder(scratch.resolve(portable.getFileName()), platform);
      FileUtils.copyDirectory(portable.toFile(), folder.root().toFile());
      NativeLibraries.keepOnly(platform, folder.jar());
      if (foreign) {
        folder.runtime().copy(Path.of(args[4]));
      } else {
        folder.runtime().link(folder.jar());
        folder
            .runtime()
            .run("-cp", folder.jar().toString(), "dev.cukecheck.cli.launcher.StartupCache");
      }
      write(folder, module.resolve("src"), scratch, Files.createDirectories(Path.of(args[2])));
    } catch (PackagingFailure failure) {
      failure.exit();
    }
  }

  static void write(InstalledFolder folder, Path sources, Path scratch, Path output)
      throws InterruptedException, ExecutionException {
    inParallel(
        List.of(
            () -> writeArchive(folder, output),
            () -> new NpmPackage(folder, scratch).write(output),
            () -> new Wheel(folder, scratch).write(sources.resolve("python/cukecheck"), output)));
  }

  private static void writeArchive(InstalledFolder folder, Path output) throws IOException {
    Archive archive = new Archive().add(folder.name(), folder.root());
    String name = folder.name() + "-" + folder.platform();
    if (folder.platform() == Platform.WINDOWS_X64) {
      archive.writeZip(output.resolve(name + ".zip"));
    } else {
      archive.writeTarGz(output.resolve(name + ".tar.gz"));
    }
  }

  private static void inParallel(List<IORunnable> jobs)
      throws InterruptedException, ExecutionException {
    List<Callable<Object>> calls =
        jobs.stream().map(job -> Executors.callable(job.asRunnable())).toList();
    try (var threads = Executors.newCachedThreadPool()) {
      for (Future<Object> done : threads.invokeAll(calls)) {
        done.get();
      }
    }
  }
}
