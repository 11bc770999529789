/** The Gradle plugin and its tasks. */
@NullMarked
package dev.cukecheck.plugin.gradle;

import org.jspecify.annotations.NullMarked;
