/**
 * How a JVM is started for cukecheck: its options and its start-up cache. Every launcher, package
 * and plugin gets these from here. It runs before any cache is in use, so it stays small.
 */
@NullMarked
package dev.cukecheck.cli.launcher;

import org.jspecify.annotations.NullMarked;
