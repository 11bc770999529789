/** The goals of the Maven plugin. */
@NullMarked
package dev.cukecheck.plugin.maven;

import org.jspecify.annotations.NullMarked;
