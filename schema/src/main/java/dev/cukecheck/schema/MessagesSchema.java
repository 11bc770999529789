package dev.cukecheck.schema;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The JSON Schema of an envelope. Safe to share between threads. */
public final class MessagesSchema {
  private final QuickSchemaCheck shape;
  private final FullSchemaCheck evaluator;

  MessagesSchema(QuickSchemaCheck shape, FullSchemaCheck evaluator) {
    this.shape = shape;
    this.evaluator = evaluator;
  }

  /**
   * Reads a schema of the user's. It may refer to files in the same folder.
   *
   * @throws CannotCheckException if it is unreadable, or has a keyword that would not be evaluated
   */
  public static MessagesSchema read(Path file) {
    var files =
        new SchemaFiles(
            String.valueOf(file.getFileName()), name -> text(file.resolveSibling(name)));
    var evaluator = new FullSchemaCheck("the schema " + file, files);
    evaluator.load();
    return new MessagesSchema(QuickSchemaCheck.UNDECIDED, evaluator);
  }

  /** Empty if the envelope fits. */
  public List<Violation> check(JsonNode envelope) {
    return shape.surelyAccepts(envelope) ? List.of() : evaluator.violations(envelope);
  }

  /** What it accepts needs no {@link #check}. */
  public QuickSchemaCheck shape() {
    return shape;
  }

  FullSchemaCheck evaluator() {
    return evaluator;
  }

  private static String text(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw CannotCheckException.reading(file, e);
    }
  }
}
