package dev.cukecheck.analyzer.frontend.python.behave;

import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.kit.Holes;
import dev.cukecheck.analyzer.frontend.kit.Reachable;
import dev.cukecheck.analyzer.frontend.python.eval.Call;
import dev.cukecheck.analyzer.frontend.python.eval.Frame;
import dev.cukecheck.analyzer.frontend.python.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.python.eval.Texts;
import dev.cukecheck.analyzer.frontend.python.eval.Value;
import dev.cukecheck.analyzer.frontend.python.glue.Registration;
import dev.cukecheck.analyzer.frontend.python.glue.SharedGlue;
import dev.cukecheck.analyzer.frontend.python.source.Nodes;
import dev.cukecheck.analyzer.frontend.syntax.SourceFile;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Keyword;
import dev.cukecheck.analyzer.suite.NestedStep;
import dev.cukecheck.analyzer.suite.PartialText;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.analyzer.suite.StepPattern;
import dev.cukecheck.diagnostics.Span;
import io.cucumber.gherkin.GherkinDialects;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps that {@code execute_steps} is given, by trying out the functions that reach it.
 */
final class NestedSteps {
  static final String METHOD = "execute_steps";

  /** A regex whose only groups are named ones, side by side, so that names count as captures do. */
  private static final Pattern FLAT_GROUPS =
      Pattern.compile("(?:[^()\\\\]|\\\\.|\\(\\?P<\\w++>(?:[^()\\\\]|\\\\.)*+\\))*+");

  private final SharedGlue shared;
  private final Interpreter interpreter;
  private final GlueBuilder glue;
  private final List<BehaveGherkin.StepKeyword> keywords;
  private final boolean dropsColon;
  private @Nullable StepDefinition running;

  NestedSteps(
      SharedGlue shared,
      Interpreter interpreter,
      GlueBuilder glue,
      String language,
      boolean dropsColon) {
    this.shared = shared;
    this.interpreter = interpreter;
    this.glue = glue;
    this.dropsColon = dropsColon;
    keywords = BehaveGherkin.keywordsOf(GherkinDialects.getDialect(language).orElseThrow());
  }

  /** Handlers come first, so that a helper which only they call is seen with their arguments. */
  void find(List<Frame> modules, Map<StepDefinition, Registration> definitions) {
    if (modules.stream().noneMatch(module -> module.file().text().contains(METHOD))) {
      return;
    }
    var callsByName = new HashMap<String, Map<SyntaxNode, SyntaxNode>>();
    var frames = new HashMap<SourceFile, Frame>();
    for (Frame module : modules) {
      frames.put(module.file(), module);
      for (var call : shared.callsInFunctions(module.file()).entrySet()) {
        callsByName
            .computeIfAbsent(Nodes.calledName(call.getKey()), _ -> new LinkedHashMap<>())
            .put(call.getKey(), call.getValue());
      }
      doubtAliases(module.file());
    }
    Function<SyntaxNode, Map<SyntaxNode, SyntaxNode>> callsOf =
        function -> callsByName.getOrDefault(function.textOf("name"), Map.of());
    SequencedSet<SyntaxNode> reaching =
        Reachable.from(
            callsByName.getOrDefault(METHOD, Map.of()).values(),
            function -> callsOf.apply(function).values().stream());
    var handlers = new HashSet<SyntaxNode>();
    definitions.forEach(
        (definition, step) -> {
          if (step.function() != null && reaching.contains(step.function())) {
            running = definition;
            handlers.add(step.function());
            tryOut(step.function(), step.frame(), capturesOf(step));
          }
        });
    running = null;
    for (SyntaxNode function : reaching.reversed()) {
      Set<SyntaxNode> calls = callsOf.apply(function).keySet();
      boolean isCovered =
          (handlers.contains(function) || !calls.isEmpty())
              && calls.stream().noneMatch(call -> interpreter.followersOf(call).isEmpty());
      if (!isCovered) {
        tryOut(function, Objects.requireNonNull(frames.get(function.file())), Map.of());
      }
    }
  }

  /** Takes the steps of one call. */
  void add(Call call) {
    Span span = call.node().span();
    List<String> lines =
        Texts.of(call.get(0, "steps_text"))
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .toList();
    Keyword keyword = Keyword.ANY;
    String quotes = "";
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Optional<BehaveGherkin.StepKeyword> opening = BehaveGherkin.keywordOf(line, keywords);
      if (!quotes.isEmpty()) {
        quotes = line.startsWith(quotes) ? "" : quotes;
      } else if (opening.isPresent()) {
        keyword = opening.get().role() == Keyword.ANY ? keyword : opening.get().role();
        String next = i + 1 < lines.size() ? lines.get(i + 1) : "";
        String text = line.substring(opening.get().word().length()).strip();
        boolean hasArgument =
            next.startsWith("|")
                || !BehaveGherkin.docStringQuotes(next).isEmpty()
                || Texts.partial(next).equals(PartialText.UNKNOWN);
        add(span, dropsColon && hasArgument ? text.replaceFirst(":$", "") : text, keyword, true);
      } else if (!BehaveGherkin.docStringQuotes(line).isEmpty()) {
        quotes = BehaveGherkin.docStringQuotes(line);
      } else if (!line.startsWith("|") && !line.startsWith("#")) {
        // Its keyword is computed or of another language, and may be several words long.
        keyword = Keyword.ANY;
        String rest = line.replaceFirst("^\\S*+\\s*+(?:\\S++(?=\\s))?", "");
        add(span, PartialText.HOLE + rest, keyword, false);
      }
    }
  }

  private void add(Span span, String marked, Keyword keyword, boolean sure) {
    PartialText text = Texts.partial(marked);
    if (text.isKnown()) {
      glue.add(new NestedStep.Written(span, text, keyword));
      return;
    }
    if (sure) {
      glue.addTemplate(span, text, keyword);
    }
    glue.addComputed(span, Holes.merged(marked), running, keyword);
  }

  private void tryOut(SyntaxNode function, Frame outer, Map<String, Value> arguments) {
    if (!interpreter.tryOut(function, outer, arguments)) {
      glue.add(new NestedStep.Possible(function.span(), PartialText.UNKNOWN));
    }
  }

  /** The method may be passed on, and called with anything. */
  private void doubtAliases(SourceFile file) {
    if (!file.text().contains(METHOD)) {
      return;
    }
    for (SyntaxNode node : file.root().all("attribute")) {
      if (node.textOf("attribute").equals(METHOD) && !"function".equals(node.fieldName())) {
        glue.add(new NestedStep.Possible(node.span(), PartialText.UNKNOWN));
      }
    }
  }

  private static Map<String, Value> capturesOf(Registration step) {
    StepPattern pattern = step.pattern();
    var captures = new HashMap<String, Value>();
    if (pattern.isKnown()
        && (pattern.kind() == StepPattern.Kind.FORMAT
            || FLAT_GROUPS.matcher(pattern.text().display()).matches())) {
      List<String> names = Registration.captureNames(pattern);
      IntStream.range(0, names.size())
          .forEach(i -> captures.put(names.get(i), new Value.Text(Holes.capture(i))));
    }
    return captures;
  }
}
