package dev.cukecheck.analyzer.fix;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.gate.Verdict;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import dev.cukecheck.analyzer.rules.Fault;
import dev.cukecheck.analyzer.source.FileTree;
import dev.cukecheck.analyzer.source.OverlayTree;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Finding;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes edits in memory, round after round, and keeps those that the proof accepts. */
public final class Fixer {
  private final Function<FileTree, Verdict> judge;
  private final AnalyzedFiles start;
  private final LeftOutFeatures leftOut;
  private Version current;
  private final List<Changes.Made> made = new ArrayList<>();
  private final Map<String, Changes.Left> left = new LinkedHashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> losingCode = new HashSet<>();

  /** The files that keep their imports, and stay even if they are emptied. */
  private final Set<String> untidy = new HashSet<>();

  /** The files after some edits: those that differ from the start, and their analysis. */
  private record Version(Map<String, Optional<byte[]>> files, AnalyzedFiles sources) {}

  /** Starts from a verdict, and judges each edited version of its files in the same way. */
  public Fixer(Verdict verdict, Function<FileTree, Verdict> judge) {
    this.judge = judge;
    start = new AnalyzedFiles(verdict);
    leftOut = new LeftOutFeatures(start);
    current = new Version(Map.of(), start);
  }

  /** Fixes the chosen findings, and those that this brings to light, until none is left. */
  public Changes fix(FixOptions options) {
    requireCheckedSuite();
    Predicate<Repair> chosen = options.filter(start.workspace);
    while (true) {
      var repairs = new Repairs(current.sources());
      List<Repair> all =
          (options.unsafe() ? repairs.all() : repairs.safe()).stream().filter(chosen).toList();
      Map<Boolean, List<Repair>> failed =
          all.stream().collect(Collectors.partitioningBy(repair -> left.containsKey(repair.key())));
      left.keySet().retainAll(all.stream().map(Repair::key).collect(Collectors.toSet()));
      // What failed may succeed once others are made, so it is tried again when those run out.
      if (!round(failed.getOrDefault(false, List.of()))
          && !round(failed.getOrDefault(true, List.of()))) {
        return changes();
      }
    }
  }

  /** Fixes one finding of the verdict, be the fix safe or not. */
  public Changes fix(Finding finding) {
    round(
        new Repairs(start)
            .all().stream()
                .filter(
                    repair -> repair.faults().stream().anyMatch(fault -> isAbout(fault, finding)))
                .toList());
    return changes();
  }

  private static boolean isAbout(Fault fault, Finding finding) {
    return fault.finding().rule().equals(finding.rule())
        && fault.finding().primary().span().equals(finding.primary().span());
  }

  /** Rewords the definition at a line, and its uses. Throws {@link CannotCheckException} if not. */
  public Changes rename(String path, int line, String pattern) {
    requireCheckedSuite();
    try {
      Repair renaming = Renaming.of(start, RootPaths.join("", path), line, pattern);
      requirePossible(renaming);
      accept(List.of(renaming), prove(List.of(renaming)));
      return changes();
    } catch (Refusal refusal) {
      throw new CannotCheckException("cannot rename: " + refusal.reason());
    }
  }

  private void requireCheckedSuite() {
    List<String> obstacles = start.verdict.obstacles();
    if (!obstacles.isEmpty()) {
      throw new CannotCheckException(
          "nothing was changed, as the suite can't be checked:\n" + String.join("\n", obstacles));
    }
  }

  private boolean round(List<Repair> repairs) {
    var changing = new HashSet<StepDefinition>();
    var needed = new HashSet<StepDefinition>();
    var batch = new ArrayList<Repair>();
    var waiting = new ArrayList<Repair>();
    for (Repair repair : repairs) {
      try {
        requirePossible(repair);
      } catch (Refusal refusal) {
        leave(repair, refusal);
        continue;
      }
      if (Collections.disjoint(changing, repair.changes())
          && Collections.disjoint(changing, repair.needs())
          && Collections.disjoint(needed, repair.changes())) {
        changing.addAll(repair.changes());
        needed.addAll(repair.needs());
        batch.add(repair);
      } else {
        waiting.add(repair);
      }
    }
    var accepted = new ArrayList<Repair>();
    Optional<Version> proved = batch.isEmpty() ? Optional.empty() : bisect(batch, accepted);
    proved.ifPresent(version -> accept(accepted, version));
    return proved.isPresent() || (!waiting.isEmpty() && round(waiting));
  }

  /** Refuses what can be seen to fail without another analysis. */
  private void requirePossible(Repair repair) {
    try {
      Plan plan = Plan.of(current.sources(), List.of(repair));
      leftOut.check(plan, repair.needs());
    } catch (UndecidedException _) {
      throw new Refusal(repair.place(), "it takes too long to tell what the pattern matches");
    }
  }

  /** Proves the repairs together with those accepted so far, and halves them on failure. */
  private Optional<Version> bisect(List<Repair> repairs, List<Repair> accepted) {
    List<Repair> all = Stream.concat(accepted.stream(), repairs.stream()).toList();
    try {
      Version version = prove(all);
      accepted.addAll(repairs);
      return Optional.of(version);
    } catch (Refusal refusal) {
      if (repairs.size() == 1) {
        return alone(repairs.getFirst(), accepted, refusal);
      }
      int half = repairs.size() / 2;
      Optional<Version> first = bisect(repairs.subList(0, half), accepted);
      return bisect(repairs.subList(half, repairs.size()), accepted).or(() -> first);
    }
  }

  private Optional<Version> alone(Repair repair, List<Repair> accepted, Refusal refusal) {
    // An import may load other glue, and a runner may need the emptied file.
    if (!repair.changes().isEmpty() && untidy.add(repair.place().path())) {
      Optional<Version> version = bisect(List.of(repair), accepted);
      if (version.isEmpty()) {
        untidy.remove(repair.place().path());
      }
      return version;
    }
    leave(repair, refusal);
    return Optional.empty();
  }

  private Version prove(List<Repair> repairs) {
    AnalyzedFiles sources = current.sources();
    Plan plan = Plan.of(sources, repairs);
    Map<String, List<Edit>> edits = plan.edits(path -> !untidy.contains(path));
    var files = new TreeMap<>(current.files());
    edits.forEach((path, own) -> files.put(path, content(path, own)));
    OverlayTree tree = OverlayTree.over(start.workspace.tree());
    for (Map.Entry<String, Optional<byte[]>> file : files.entrySet()) {
      tree = tree.with(file.getKey(), file.getValue());
    }
    var after = new AnalyzedFiles(judge.apply(tree));
    Proof.check(plan, edits, after);
    return new Version(files, after);
  }

  /** A file's new bytes; none if it is left with nothing to do, and nothing refers to it. */
  private Optional<byte[]> content(String path, List<Edit> edits) {
    AnalyzedFiles sources = current.sources();
    SourceText text = sources.text(path);
    byte[] bytes =
        text.encode(Edit.apply(text.text(), edits))
            .orElseThrow(
                () ->
                    new Refusal(
                        path + ": its encoding does not hold all of its text; save it as UTF-8"));
    boolean emptied =
        !untidy.contains(path)
            && Frontends.syntaxOf(path)
                .filter(syntax -> isEmptied(path, bytes, syntax))
                .isPresent();
    return emptied && !sources.mentions.ofFile(path) ? Optional.empty() : Optional.of(bytes);
  }

  private boolean isEmptied(String path, byte[] bytes, SourceSyntax syntax) {
    Workspace alone =
        start.workspace.over(
            OverlayTree.empty(start.workspace.root()).with(path, Optional.of(bytes)));
    return syntax.parse(alone, path).root().children().stream().allMatch(syntax::isInert);
  }

  private void accept(List<Repair> repairs, Version version) {
    Plan plan = Plan.of(current.sources(), repairs);
    warnings.addAll(plan.warnings);
    plan.deleted.forEach(definition -> losingCode.add(start.realPath(definition.span().path())));
    for (Repair repair : repairs) {
      made.add(
          new Changes.Made(repair.rule(), repair.title(), atStart(repair.place()), repair.safe()));
    }
    current = version;
  }

  private void leave(Repair repair, Refusal refusal) {
    left.put(
        repair.key(),
        new Changes.Left(repair.rule(), repair.title(), repair.place(), refusal.reason()));
  }

  /** The line that a place of the current version had at the start. */
  private Span atStart(Span place) {
    String path = start.realPath(place.path());
    Optional<byte[]> edited = current.files().get(path);
    return edited == null
        ? place
        : Span.ofLine(
            place.path(),
            new FileChange(path, start.workspace.bytes(path), edited, false).oldLine(place.line()));
  }

  private Changes changes() {
    var files = new ArrayList<FileChange>();
    current
        .files()
        .forEach(
            (path, content) -> {
              byte[] old = start.workspace.bytes(path);
              if (content.isEmpty() || !Arrays.equals(old, content.get())) {
                files.add(new FileChange(path, old, content, losingCode.contains(path)));
              }
            });
    return new Changes(
        start.workspace.tree(), files, made, List.copyOf(left.values()), List.copyOf(warnings));
  }
}
