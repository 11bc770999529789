/** Reads the C# bindings of Reqnroll and SpecFlow. */
@NullMarked
package dev.cukecheck.analyzer.frontend.dotnet;

import org.jspecify.annotations.NullMarked;
