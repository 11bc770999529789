/** What binding classes register. */
@NullMarked
package dev.cukecheck.analyzer.frontend.dotnet.glue;

import org.jspecify.annotations.NullMarked;
