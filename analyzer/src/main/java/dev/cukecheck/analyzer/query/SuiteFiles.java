package dev.cukecheck.analyzer.query;

import dev.cukecheck.analyzer.frontend.Frontends;
import dev.cukecheck.analyzer.matching.Matches;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Skipped;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.Scope;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Label;
import dev.cukecheck.diagnostics.Span;
import dev.cukecheck.features.FeatureParser;
import dev.cukecheck.features.ParsedFeature;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of one version of the suite, as the analysis read them. Lines count from 1. */
public final class SuiteFiles {
  private static final Pattern LANGUAGE =
      Pattern.compile("^[ \\t\uFEFF]*#\\s*language\\s*:\\s*([\\w-]+)", Pattern.MULTILINE);

  final Workspace workspace;
  private final Matches matches;
  private final Set<String> features;

  SuiteFiles(Workspace workspace, Matches matches) {
    this.workspace = workspace;
    this.matches = matches;
    features = Set.copyOf(matches.suite().census().featureFiles());
  }

  /** Whether a path is a feature of the suite, or is named like one. */
  public boolean isFeature(String path) {
    return features.contains(path) || isNamedLikeFeature(path);
  }

  /** Whether a path is named like a feature, whatever suite it may belong to. */
  public static boolean isNamedLikeFeature(String path) {
    return Workspace.isNamedLikeFeature(path);
  }

  /** A file's text; empty if it can't be read. */
  public Optional<String> text(String path) {
    try {
      return Optional.of(isFeature(path) ? workspace.featureText(path) : workspace.text(path));
    } catch (CannotCheckException _) {
      return Optional.empty();
    }
  }

  /** The first syntax error that kept the analysis from reading all of a file. */
  public Optional<Label> syntaxError(String path) {
    return matches.gaps().stream()
        .filter(gap -> gap.kind() == Gap.Kind.SYNTAX_ERROR && gap.span().path().equals(path))
        .findFirst()
        .map(gap -> gherkinError(path).orElse(new Label(gap.span(), gap.cause())));
  }

  /** The first syntax error in a source file, even if the analysis saw no harm in it. */
  public Optional<Label> sourceError(String path) {
    return text(path)
        .flatMap(_ -> Frontends.syntaxOf(path))
        .map(syntax -> syntax.parse(workspace, path))
        .flatMap(file -> file.errors().stream().findFirst())
        .map(error -> new Label(error.span(), "this code does not parse"));
  }

  /** The headings of a feature file that parses. */
  public Optional<Heading> outline(String path) {
    return parse(path).flatMap(Heading::of);
  }

  /**
   * The step that is being typed in a feature, which need not parse.
   *
   * @param before the file's text up to the cursor
   */
  public Optional<StepLine> stepBeingTyped(String path, String before) {
    Matcher header = LANGUAGE.matcher(before);
    String line =
        before.substring(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
    return isFeature(path)
        ? StepLine.of(line, header.find() ? header.group(1) : language(path), path.endsWith(".md"))
        : Optional.empty();
  }

  /** Whether the analysis might read a file or folder. Build output and logs are not read. */
  public boolean mayRead(String path) {
    Skipped skipped = workspace.whySkipped(path).orElse(null);
    if (skipped == null || isConfiguration(path, skipped)) {
      return true;
    }
    String inside = path + "/";
    return Stream.concat(features.stream(), matches.suite().census().definitionFiles().stream())
        .anyMatch(file -> file.startsWith(inside) || file.equals(path));
  }

  private boolean isConfiguration(String path, Skipped skipped) {
    String name = RootPaths.name(skipped.path());
    return name.equals(".config")
        || (name.startsWith(".") && skipped.path().equals(path) && !workspace.isDirectory(path));
  }

  Optional<Label> gherkinError(String path) {
    return parse(path)
        .flatMap(parsed -> parsed.errors().stream().findFirst())
        .map(
            error -> {
              int line = error.getSource().getLocation().map(place -> place.getLine()).orElse(1);
              return new Label(Span.ofLine(path, line), error.getMessage());
            });
  }

  private Optional<ParsedFeature> parse(String path) {
    var ids = new AtomicInteger();
    return text(path)
        .filter(_ -> isFeature(path))
        .map(text -> FeatureParser.parse(path, text, language(path), () -> "" + ids.addAndGet(1)));
  }

  /** The language of a feature that has no header. */
  private String language(String path) {
    return matches.suite().scopes().stream()
        .filter(scope -> scope.features().contains(path))
        .map(Scope::language)
        .findFirst()
        .orElse(Scope.DEFAULT_LANGUAGE);
  }
}
