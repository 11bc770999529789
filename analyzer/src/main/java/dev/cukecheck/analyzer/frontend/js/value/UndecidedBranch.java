package dev.cukecheck.analyzer.frontend.js.value;

import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;

/**
 * A stretch of evaluation that may not happen at run time, or happen several times.
 *
 * @param cause the condition, loop or call that decides
 * @param since when it began: what is younger is sure within it
 */
public record UndecidedBranch(SyntaxNode cause, long since) {}
