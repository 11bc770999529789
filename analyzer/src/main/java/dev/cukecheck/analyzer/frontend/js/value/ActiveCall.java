package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import java.util.List;

/**
 * A call in progress.
 *
 * @param written whether the arguments stand at the site, rather than come from a built-in that
 *     calls back
 */
public record ActiveCall(
    Value callee, SyntaxNode site, List<Value> arguments, boolean written, long since) {}
