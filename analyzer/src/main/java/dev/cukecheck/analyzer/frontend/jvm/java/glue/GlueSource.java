package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.ArrayList;
import java.util.List;

/** What one class registers; or, for a file that cannot be read as Java, what it might. */
public final class GlueSource {

  private final String path;
  private final String packageName;
  private final String name;
  private final Release release;
  private final GlueBuilder glue = new GlueBuilder();

  GlueSource(String path, String packageName, String name, Release release) {
    this.path = path;
    this.packageName = packageName;
    this.name = name;
    this.release = release;
  }

  /** What loading some sources registers, with the hooks in Cucumber's order. */
  public static Glue load(List<GlueSource> sources) {
    var all = new GlueBuilder();
    sources.forEach(source -> all.addAll(source.glue));
    return all.build();
  }

  /** The same, with those parameter types of other sources whose names are still free. */
  public static Glue load(List<GlueSource> sources, List<GlueSource> lenders) {
    Glue own = load(sources);
    var types = new ArrayList<>(own.parameterTypes());
    for (GlueSource lender : lenders) {
      for (ParameterType type : lender.glue.sureTypes()) {
        if (types.stream().noneMatch(present -> present.name().equals(type.name()))) {
          types.add(type);
        }
      }
    }
    return own.withParameterTypes(types);
  }

  public String path() {
    return path;
  }

  public String packageName() {
    return packageName;
  }

  /** The class's qualified name, or the file's path. */
  public String name() {
    return name;
  }

  public Release release() {
    return release;
  }

  /** Whether it defines steps, or might. */
  public boolean hasSteps() {
    Glue built = glue.build();
    return !built.definitions().isEmpty()
        || built.gaps().stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
  }

  boolean isEmpty() {
    return glue.build().equals(Glue.NONE);
  }

  GlueBuilder builder() {
    return glue;
  }

  /** Adds a gap for code that may define any step. */
  void addUnseen(Gap gap) {
    glue.add(gap.hidingDefinitionsOf(PartialText.UNKNOWN));
  }
}
