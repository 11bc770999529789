/** C# files, their types and their constants. */
@NullMarked
package dev.cukecheck.analyzer.frontend.dotnet.source;

import org.jspecify.annotations.NullMarked;
