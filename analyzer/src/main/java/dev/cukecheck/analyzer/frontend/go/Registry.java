package dev.cukecheck.analyzer.frontend.go;

import dev.cukecheck.analyzer.frontend.go.eval.Value;
import dev.cukecheck.analyzer.frontend.go.source.GoFile;
import dev.cukecheck.analyzer.frontend.kit.GlueBuilder;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.suite.Gap;
import dev.cukecheck.analyzer.suite.StepDefinition;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the initializers of one suite register. */
final class Registry {
  final GlueBuilder glue = new GlueBuilder();

  /** The files that register something. */
  final Set<String> files = new LinkedHashSet<>();

  /** The files whose code ran, such as those that only pass the context on. */
  final Set<String> reached = new HashSet<>();

  final Map<StepDefinition, Value> handlers = new LinkedHashMap<>();

  /** The hooks that see a step before it is matched. */
  final List<Value> earlyHooks = new ArrayList<>();

  /** How often each registration was made, since a loop may repeat one. */
  final Map<Object, Integer> counts = new HashMap<>();

  /** Names the initializer under way, if it is not known to run. */
  String condition = "";

  /** Where a hook changes the text of steps. */
  @Nullable Span rewriting;

  /** Whether an initializer is a value that is not known. */
  boolean isUnknown;

  /** Notes that a file's code ran, and makes a gap if a syntax error in it may hide steps. */
  void addReached(GoFile file) {
    reached.add(file.path());
    for (SyntaxNode error : file.source().errors()) {
      List<SyntaxNode> around = file.source().root().around(error.start(), error.end());
      if (Godog.REGISTERS.matcher(around.get(Math.min(1, around.size() - 1)).text()).find()) {
        files.add(file.path());
        String cause =
            file.source().causeOfErrors("this code does not parse, and may register steps");
        glue.mayDefineOrCall(Gap.Kind.SYNTAX_ERROR, error.span(), cause, "Correct the syntax.");
        return;
      }
    }
  }
}
