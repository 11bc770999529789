/** The stream rules, grouped by the messages that they follow. */
@NullMarked
package dev.cukecheck.stream.rules;

import org.jspecify.annotations.NullMarked;
