/** What the Maven and Gradle plugins share. It runs on Java 17, in the build's own JVM. */
@NullMarked
package dev.cukecheck.plugin;

import org.jspecify.annotations.NullMarked;
