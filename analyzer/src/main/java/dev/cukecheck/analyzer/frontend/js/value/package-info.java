/** The abstract values of JavaScript, and the state that evaluation keeps around them. */
@NullMarked
package dev.cukecheck.analyzer.frontend.js.value;

import org.jspecify.annotations.NullMarked;
