package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.lines.TextTable;
import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Declarations and references: {@code id-unique}, {@code reference-resolves} and {@code -order}.
 */
final class IdRules {
  /** The first reference to an id that was not declared at the time. */
  private record Early(int line, String path, Kind kind) {}

  private final StreamFaults faults;
  private final TextTable ids = new TextTable();

  /** By the number of its id. */
  private final List<Declared> things = new ArrayList<>();

  private final Map<String, Early> early = new LinkedHashMap<>();
  private final Set<String> excusedIds = new HashSet<>();
  private final Set<Kind> excusedKinds = EnumSet.noneOf(Kind.class);

  IdRules(StreamFaults faults) {
    this.faults = faults;
  }

  void declare(EnvelopeField idField, Declared thing) {
    String id = idField.text();
    if (id == null) {
      return;
    }
    int number = ids.add(id);
    if (number < things.size()) {
      Declared first = things.get(number);
      faults.reportOnce(
          List.of(thing.line, first.line),
          StreamFault.of(
                  StreamRule.ID_UNIQUE,
                  idField,
                  "the id " + StreamFault.quote(id) + " is declared twice")
              .against(first.line, "first declared here"));
      things.set(number, new Declared(Kind.DUPLICATE, first.line));
      // One of the two may have lost the id that others know it by.
      excuse(first.kind);
      excuse(thing.kind);
      first.stopJudging();
      thing.stopJudging();
    } else {
      things.add(thing);
      if (early.containsKey(id)) {
        thing.stopJudging();
      }
    }
  }

  private @Nullable Declared declared(String id) {
    int number = ids.numberOf(id);
    return number < 0 ? null : things.get(number);
  }

  /** What a reference names, or null. A reference that fails is reported. */
  @Nullable Declared resolve(EnvelopeField reference, Kind kind) {
    String id = reference.text();
    if (id == null) {
      return null;
    }
    Declared target = declared(id);
    if (target == null) {
      if (!excusedIds.contains(id)) {
        early.computeIfAbsent(id, _ -> new Early(reference.line(), reference.path(), kind));
      }
    } else if (target.kind == kind) {
      return target;
    } else if (target.kind != Kind.DUPLICATE) {
      faults.reportOnce(
          id, wrongKind(id, new Early(reference.line(), reference.path(), kind), target));
    }
    return null;
  }

  /** As {@link #resolve}, where a failure would follow from a fault that is reported already. */
  @Nullable Declared resolveQuietly(EnvelopeField reference, Kind kind) {
    String id = reference.text();
    if (id == null) {
      return null;
    }
    Declared target = declared(id);
    if (target == null) {
      excusedIds.add(id);
    }
    return target != null && target.kind == kind ? target : null;
  }

  /** A reported fault explains why things of this kind are not declared in time. */
  void excuse(Kind kind) {
    excusedKinds.add(kind);
  }

  void finish() {
    early.forEach(
        (id, reference) -> {
          if (!excusedKinds.contains(reference.kind())) {
            reportEarly(id, reference, declared(id));
          }
        });
  }

  private void reportEarly(String id, Early reference, @Nullable Declared target) {
    String noun = reference.kind().noun();
    if (target == null) {
      faults.reportAbsence(
          StreamFault.of(
              StreamRule.REFERENCE_RESOLVES,
              reference.line(),
              reference.path(),
              "no " + noun + " has the id " + StreamFault.quote(id)));
    } else if (target.kind == reference.kind()) {
      faults.report(
          StreamFault.of(
                  StreamRule.REFERENCE_ORDER,
                  reference.line(),
                  reference.path(),
                  "the " + noun + " " + StreamFault.quote(id) + " is used before it is declared")
              .against(target.line, "declared here"));
    } else if (target.kind != Kind.DUPLICATE) {
      faults.reportOnce(id, wrongKind(id, reference, target));
    }
  }

  private static StreamFault wrongKind(String id, Early reference, Declared target) {
    String message =
        "no %s has the id %s: it is that of the %s"
            .formatted(reference.kind().noun(), StreamFault.quote(id), target.kind.noun());
    return StreamFault.of(
            StreamRule.REFERENCE_RESOLVES,
            reference.line(),
            reference.path(),
            message + " on line " + target.line)
        .against(target.line, "declared here");
  }
}
