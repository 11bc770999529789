package dev.cukecheck.analyzer.frontend.syntax;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import org.jspecify.annotations.Nullable;

/** Where the functions that we call lie in tree-sitter's core library. */
final class CoreFunctions {
  private static @Nullable CoreFunctions loaded;

  private final SymbolLookup core = NativeLibraries.core();

  final MemorySegment symbolCount = core.findOrThrow("ts_language_symbol_count");
  final MemorySegment symbolName = core.findOrThrow("ts_language_symbol_name");
  final MemorySegment symbolType = core.findOrThrow("ts_language_symbol_type");
  final MemorySegment fieldCount = core.findOrThrow("ts_language_field_count");
  final MemorySegment fieldName = core.findOrThrow("ts_language_field_name_for_id");
  final MemorySegment newParser = core.findOrThrow("ts_parser_new");
  final MemorySegment setLanguage = core.findOrThrow("ts_parser_set_language");
  final MemorySegment parse = core.findOrThrow("ts_parser_parse_string_encoding");
  final MemorySegment deleteParser = core.findOrThrow("ts_parser_delete");
  final MemorySegment rootNode = core.findOrThrow("ts_tree_root_node");
  final MemorySegment deleteTree = core.findOrThrow("ts_tree_delete");
  final MemorySegment newCursor = core.findOrThrow("ts_tree_cursor_new");
  final MemorySegment currentNode = core.findOrThrow("ts_tree_cursor_current_node");
  final MemorySegment currentField = core.findOrThrow("ts_tree_cursor_current_field_id");
  final MemorySegment toFirstChild = core.findOrThrow("ts_tree_cursor_goto_first_child");
  final MemorySegment toNextSibling = core.findOrThrow("ts_tree_cursor_goto_next_sibling");
  final MemorySegment toParent = core.findOrThrow("ts_tree_cursor_goto_parent");
  final MemorySegment deleteCursor = core.findOrThrow("ts_tree_cursor_delete");
  final MemorySegment symbol = core.findOrThrow("ts_node_symbol");
  final MemorySegment endByte = core.findOrThrow("ts_node_end_byte");
  final MemorySegment isMissing = core.findOrThrow("ts_node_is_missing");

  private CoreFunctions() {}

  /** Not a constant, so that each caller hears why the library does not load. */
  static synchronized CoreFunctions load() {
    if (loaded == null) {
      loaded = new CoreFunctions();
    }
    return loaded;
  }
}
