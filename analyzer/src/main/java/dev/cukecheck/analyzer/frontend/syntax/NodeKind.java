package dev.cukecheck.analyzer.frontend.syntax;

import org.jspecify.annotations.Nullable;

/** What a node is, and which field of its parent it fills. Nodes share these to stay small. */
record NodeKind(String type, boolean named, @Nullable String field, boolean comment) {
  NodeKind(String type, boolean named, @Nullable String field) {
    this(type, named, field, type.endsWith("comment"));
  }
}
