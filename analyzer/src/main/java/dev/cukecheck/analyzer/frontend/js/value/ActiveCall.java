package dev.cukecheck.analyzer.frontend.js.value;

/** A call in progress, and the moment at which it began. */
public record ActiveCall(Value callee, Invocation call, long since) {}
