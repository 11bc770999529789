package dev.cukecheck.analyzer.frontend.jvm.java.glue;

import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Glue;
import dev.cukecheck.analyzer.suite.Hook;
import dev.cukecheck.analyzer.suite.ParameterType;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What one class registers; or, for a file that cannot be read as Java, what it might. */
public final class GlueSource {
  private record OrderedHook(long order, Hook hook) {}

  private final String path;
  private final String packageName;
  private final String name;
  private final Release release;
  private final List<StepDefinition> definitions = new ArrayList<>();
  private final List<ParameterType> parameterTypes = new ArrayList<>();
  private final List<ParameterType> possibleTypes = new ArrayList<>();
  private final List<OrderedHook> hooks = new ArrayList<>();
  private final List<Gap> gaps = new ArrayList<>();

  GlueSource(String path, String packageName, String name, Release release) {
    this.path = path;
    this.packageName = packageName;
    this.name = name;
    this.release = release;
  }

  /** What loading some sources registers, with the hooks in Cucumber's order. */
  public static Glue load(List<GlueSource> sources) {
    return new Glue(
        sources.stream().flatMap(source -> source.definitions.stream()).toList(),
        ParameterType.inForce(
            sources.stream().flatMap(source -> source.parameterTypes.stream()).toList(),
            sources.stream().flatMap(source -> source.possibleTypes.stream()).toList()),
        sources.stream()
            .flatMap(source -> source.hooks.stream())
            .sorted(Comparator.comparingLong(OrderedHook::order))
            .map(OrderedHook::hook)
            .toList(),
        List.of(),
        sources.stream().flatMap(source -> source.gaps.stream()).toList());
  }

  /** The same, with those parameter types of other sources whose names are still free. */
  public static Glue load(List<GlueSource> sources, List<GlueSource> lenders) {
    Glue own = load(sources);
    var types = new ArrayList<>(own.parameterTypes());
    for (GlueSource lender : lenders) {
      for (ParameterType type : lender.parameterTypes) {
        if (types.stream().noneMatch(present -> present.name().equals(type.name()))) {
          types.add(type);
        }
      }
    }
    return new Glue(own.definitions(), types, own.hooks(), own.nestedSteps(), own.gaps());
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
    return !definitions.isEmpty()
        || gaps.stream().anyMatch(gap -> gap.hidesDefinitionsOf() != null);
  }

  boolean isEmpty() {
    return definitions.isEmpty()
        && parameterTypes.isEmpty()
        && possibleTypes.isEmpty()
        && hooks.isEmpty()
        && gaps.isEmpty();
  }

  void add(StepDefinition definition) {
    definitions.add(definition);
  }

  void add(ParameterType type, boolean certain) {
    (certain ? parameterTypes : possibleTypes).add(type);
  }

  void add(Hook hook, long order) {
    hooks.add(new OrderedHook(order, hook));
  }

  void add(Gap gap) {
    gaps.add(gap);
  }

  /** Adds a gap for code that may define any step. */
  void addUnseen(Gap gap) {
    gaps.add(gap.hidingDefinitionsOf(PartialText.UNKNOWN));
  }

  /** Turns each definition into a gap, for a file that the user's selection leaves out. */
  void withholdDefinitions() {
    for (StepDefinition definition : definitions) {
      gaps.add(
          Gap.of(
                  Gap.Kind.EXCLUDED_FILE,
                  definition.span(),
                  "Cucumber loads this definition, but `definitions` leaves its file out",
                  "Add the file to `definitions`.")
              .hidingDefinitionsOf(PatternOutline.of(definition.pattern())));
    }
    definitions.clear();
  }
}
