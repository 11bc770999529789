package dev.cukecheck.analyzer.frontend.syntax;

import io.github.treesitter.jtreesitter.Language;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A grammar in memory. It asks tree-sitter for each name once, not for each node. */
final class LoadedGrammar {
  private static final Map<Grammar, LoadedGrammar> LOADED = new ConcurrentHashMap<>();

  /** The type of a node. */
  record Symbol(String type, boolean named, boolean comment) {}

  static final Symbol ERROR = new Symbol("ERROR", true, false);

  final Language language;
  private final Symbol[] symbols;
  private final @Nullable String[] fields;

  private LoadedGrammar(Grammar grammar) {
    language = grammar.load();
    symbols = new Symbol[language.getSymbolCount()];
    for (short id = 0; id < symbols.length; id++) {
      String type = String.valueOf(language.getSymbolName(id)).intern();
      symbols[id] = new Symbol(type, language.isNamed(id), type.endsWith("comment"));
    }
    fields = new String[language.getFieldCount() + 1];
    for (short id = 1; id < fields.length; id++) {
      fields[id] = String.valueOf(language.getFieldNameForId(id)).intern();
    }
  }

  static LoadedGrammar of(Grammar grammar) {
    return LOADED.computeIfAbsent(grammar, LoadedGrammar::new);
  }

  Symbol symbol(short id) {
    return id < 0 ? ERROR : symbols[id];
  }

  @Nullable String field(short id) {
    return fields[id];
  }
}
