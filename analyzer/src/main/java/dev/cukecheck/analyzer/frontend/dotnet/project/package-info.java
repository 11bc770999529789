/** MSBuild projects, and the runner's configuration in them. */
@NullMarked
package dev.cukecheck.analyzer.frontend.dotnet.project;

import org.jspecify.annotations.NullMarked;
