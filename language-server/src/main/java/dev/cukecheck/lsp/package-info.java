/** The language server. No other module knows the protocol. */
@NullMarked
package dev.cukecheck.lsp;

import org.jspecify.annotations.NullMarked;
