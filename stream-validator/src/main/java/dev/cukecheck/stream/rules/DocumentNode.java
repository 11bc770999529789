package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import io.cucumber.messages.types.Pickle;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The nodes of one kind in one document, which share the pickles that it compiles to. */
final class DocumentNode extends Declared {
  /** By their AST ids. Null if the document is at fault, so that its pickles are not blamed. */
  @Nullable Map<List<String>, Pickle> pickles;

  /** False for a document whose steps have no keyword types, which are optional. */
  boolean stepsTyped;

  DocumentNode(Kind kind, int line) {
    super(kind, line);
  }
}
