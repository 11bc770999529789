package dev.cukecheck.analyzer.frontend.js.resolve;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A folder that a compiler fills, and one from which it may do so.
 *
 * @param declared whether {@code outDir} says so, rather than the folder's name alone
 */
public record BuildOutput(String folder, String sources, boolean declared) {
  private static final Set<String> USUAL_NAMES =
      Set.of("dist", "build", "out", "lib", "compiled", "transpiled", "out-tsc");

  /** A package that is built for several module systems has a folder for each. */
  private static final List<String> FORMATS = List.of("esm", "cjs", "es", "commonjs");

  /** The ways in which a path may have been built, the likeliest first. */
  static List<BuildOutput> around(String path, TsConfigs configs, DataFiles data) {
    var outputs = new ArrayList<BuildOutput>();
    String project = data.packageOf(RootPaths.parent(path));
    List<String> usualSources = List.of(RootPaths.join(project, "src"), project);
    for (TsConfig config : configs.around(RootPaths.parent(path))) {
      String folder = config.folder("outDir").orElse(project);
      if (!folder.equals(project) && RootPaths.isWithin(path, folder)) {
        for (String sources : config.folder("rootDir").map(List::of).orElse(usualSources)) {
          outputs.add(new BuildOutput(folder, sources, true));
        }
      }
    }
    for (String folder : RootPaths.upFrom(path)) {
      if (USUAL_NAMES.contains(RootPaths.name(folder))) {
        String parent = RootPaths.parent(folder);
        String sources = RootPaths.join(parent, "src");
        outputs.add(new BuildOutput(folder, sources, false));
        outputs.add(new BuildOutput(folder, parent, false));
        FORMATS.stream()
            .map(format -> RootPaths.join(folder, format))
            .filter(each -> RootPaths.isWithin(path, each))
            .forEach(each -> outputs.add(new BuildOutput(each, sources, false)));
      }
    }
    return outputs;
  }

  /** Where the compiler puts a file that lies below {@link #sources}. */
  public String compiled(String source) {
    return RootPaths.join(folder, Scripts.compiledName(RootPaths.relative(source, sources)));
  }

  String source(String compiled) {
    return RootPaths.join(sources, RootPaths.relative(compiled, folder));
  }
}
