package dev.cukecheck.analyzer.suite;

import dev.cukecheck.diagnostics.Span;

/**
 * A class that inherits a step definition or a hook, for which the runner refuses to start.
 *
 * @param inherited the annotation in the parent
 * @param loadsWithParent whether any run that loads the parent loads this class too
 */
public record GlueSubclass(
    Span span, String name, String parent, Span inherited, boolean loadsWithParent) {}
