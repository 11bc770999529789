/** Maven and Gradle modules and their class paths. */
@NullMarked
package dev.cukecheck.analyzer.frontend.jvm.project;

import org.jspecify.annotations.NullMarked;
