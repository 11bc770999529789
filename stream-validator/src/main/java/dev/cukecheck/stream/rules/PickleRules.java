package dev.cukecheck.stream.rules;

import static dev.cukecheck.stream.rules.Mismatch.same;
import static dev.cukecheck.stream.rules.Mismatch.sameIfAny;
import static dev.cukecheck.stream.rules.Mismatch.sameItems;

import dev.cukecheck.stream.rules.Declared.Kind;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleDocString;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.PickleStepArgument;
import io.cucumber.messages.types.PickleTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Pickles against their documents. */
final class PickleRules {
  private final StreamFaults faults;
  private final IdRules ids;
  private final Set<String> urisWithoutDocument = new HashSet<>();

  PickleRules(StreamFaults faults, IdRules ids) {
    this.faults = faults;
    this.ids = ids;
  }

  void pickle(EnvelopeField pickle, boolean wellFormed) {
    boolean trusted = matchesDocument(pickle, wellFormed) && wellFormed;
    var steps = new ArrayList<KnownPickle.Step>();
    for (EnvelopeField step : pickle.get("steps").items()) {
      steps.add(new KnownPickle.Step(pickle.line(), trusted ? step.get("text").text() : null));
      ids.declare(step.get("id"), steps.getLast());
    }
    var tags = new ArrayList<String>();
    for (EnvelopeField tag : pickle.get("tags").items()) {
      tags.add(tag.get("name").textOrEmpty());
    }
    ids.declare(pickle.get("id"), new KnownPickle(pickle.line(), steps, tags, trusted));
  }

  /** False if a mismatch was reported; a pickle that can't be compared is given the benefit. */
  private boolean matchesDocument(EnvelopeField pickle, boolean wellFormed) {
    EnvelopeField nodeIds = pickle.get("astNodeIds");
    String uri = pickle.get("uri").textOrEmpty();
    // A document that is missing or late is one fault, however many pickles and nodes it has.
    Declared scenario =
        urisWithoutDocument.contains(uri)
            ? ids.resolveQuietly(nodeIds.get(0), Kind.SCENARIO)
            : ids.resolve(nodeIds.get(0), Kind.SCENARIO);
    if (!(scenario instanceof DocumentNode document)) {
      urisWithoutDocument.add(uri);
      return true;
    }
    if (!nodesResolve(pickle) || !wellFormed || document.pickles == null) {
      return true;
    }
    var key = new ArrayList<String>();
    nodeIds.items().forEach(id -> key.add(id.textOrEmpty()));
    Pickle expected = document.pickles.get(key);
    StreamFault fault;
    if (expected == null) {
      fault =
          StreamFault.of(
              StreamRule.PICKLE_MATCHES_DOCUMENT,
              nodeIds,
              "the document compiles to no pickle with the AST ids "
                  + StreamFault.quote(String.join(", ", key)));
    } else {
      try {
        compare(expected, pickle);
        if (document.stepsTyped) {
          sameItems(expected.getSteps(), pickle.get("steps"), PickleRules::stepType);
        }
        return true;
      } catch (Mismatch mismatch) {
        fault =
            mismatch.asFault(
                StreamRule.PICKLE_MATCHES_DOCUMENT, pickle.line(), "pickle", "document");
      }
    }
    faults.reportFirstOf(
        List.of(document.line, fault.path(), fault.message()),
        fault.against(document.line, "the document"));
    return false;
  }

  private boolean nodesResolve(EnvelopeField pickle) {
    boolean resolved = rowsResolve(pickle);
    for (EnvelopeField step : pickle.get("steps").items()) {
      EnvelopeField first = step.get("astNodeIds").get(0);
      resolved &= !first.isPresent() || ids.resolve(first, Kind.GHERKIN_STEP) != null;
      resolved &= rowsResolve(step);
    }
    for (EnvelopeField tag : pickle.get("tags").items()) {
      resolved &= ids.resolve(tag.get("astNodeId"), Kind.TAG) != null;
    }
    return resolved;
  }

  /** After a node's own id comes that of the row of examples, if there is one. */
  private boolean rowsResolve(EnvelopeField owner) {
    EnvelopeField row = owner.get("astNodeIds").get(1);
    return !row.isPresent() || ids.resolve(row, Kind.TABLE_ROW) != null;
  }

  private static void compare(Pickle pickle, EnvelopeField actual) throws Mismatch {
    if (!pickle.getUri().isEmpty()) {
      same(pickle.getUri(), actual.get("uri"));
    }
    same(pickle.getName(), actual.get("name"));
    same(pickle.getLanguage(), actual.get("language"));
    same(pickle.getLocation().orElseThrow().getLine(), actual.get("location").get("line"));
    sameItems(
        pickle.getTags(),
        actual.get("tags"),
        (tag, field) -> {
          same(tag.getName(), field.get("name"));
          same(tag.getAstNodeId(), field.get("astNodeId"));
        });
    sameItems(pickle.getSteps(), actual.get("steps"), PickleRules::step);
  }

  private static void stepType(PickleStep step, EnvelopeField actual) throws Mismatch {
    Mismatch.sameIfGiven(step.getType().orElseThrow().value(), actual.get("type"));
  }

  private static void step(PickleStep step, EnvelopeField actual) throws Mismatch {
    same(step.getText(), actual.get("text"));
    sameItems(step.getAstNodeIds(), actual.get("astNodeIds"), Mismatch::same);
    EnvelopeField argument = actual.get("argument");
    sameIfAny(
        step.getArgument().flatMap(PickleStepArgument::getDocString),
        argument.get("docString"),
        PickleRules::docString);
    sameIfAny(
        step.getArgument().flatMap(PickleStepArgument::getDataTable),
        argument.get("dataTable"),
        PickleRules::table);
  }

  private static void docString(PickleDocString docString, EnvelopeField actual) throws Mismatch {
    same(docString.getContent(), actual.get("content"));
    same(docString.getMediaType().orElse(""), actual.get("mediaType"));
    same(docString.getArgumentIndex().orElse(1), actual.get("argumentIndex"));
  }

  private static void table(PickleTable table, EnvelopeField actual) throws Mismatch {
    sameItems(
        table.getRows(),
        actual.get("rows"),
        (row, cells) ->
            sameItems(
                row.getCells(),
                cells.get("cells"),
                (cell, field) -> same(cell.getValue(), field.get("value"))));
    same(table.getArgumentIndex().orElse(1), actual.get("argumentIndex"));
  }
}
