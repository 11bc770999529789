package dev.cukecheck.analyzer.frontend.syntax;

import static dev.cukecheck.analyzer.frontend.syntax.TreeSitter.call;

import java.lang.foreign.MemorySegment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A grammar in memory. It asks tree-sitter for a name when first needed, not for each node. */
final class LoadedGrammar {
  /** The symbol of a node that did not parse. */
  static final short ERROR = -1;

  private static final int NAMED_SYMBOL = 0;
  private static final Map<Grammar, LoadedGrammar> LOADED = new ConcurrentHashMap<>();

  final CoreFunctions core = CoreFunctions.load();

  /** The address of its {@code TSLanguage}. */
  final long language;

  /** By field and symbol. Threads that race to fill a place write equal, immutable values. */
  private final @Nullable NodeKind[][] kinds;

  private LoadedGrammar(Grammar grammar) {
    language = call(grammar.languageFunction());
    int fields = (int) call(core.fieldCount, language);
    int symbols = (int) call(core.symbolCount, language);
    kinds = new NodeKind[fields + 1][symbols + 1];
  }

  static LoadedGrammar of(Grammar grammar) {
    return LOADED.computeIfAbsent(grammar, LoadedGrammar::new);
  }

  /** Field 0 is none. */
  NodeKind kind(short symbol, short field) {
    int place = Math.max(symbol, ERROR) + 1;
    NodeKind kind = kinds[field][place];
    if (kind == null) {
      kind =
          new NodeKind(
              symbol < 0 ? "ERROR" : name(core.symbolName, symbol),
              symbol < 0 || (int) call(core.symbolType, language, symbol) == NAMED_SYMBOL,
              field == 0 ? null : name(core.fieldName, field));
      kinds[field][place] = kind;
    }
    return kind;
  }

  /** Interned, so that comparing it with an equal literal is quick. */
  private String name(MemorySegment function, short id) {
    MemorySegment name = MemorySegment.ofAddress(call(function, language, id));
    return name.reinterpret(Integer.MAX_VALUE).getString(0).intern();
  }
}
