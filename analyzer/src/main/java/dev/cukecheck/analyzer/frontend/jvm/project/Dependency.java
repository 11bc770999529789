package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.diagnostics.Span;

/**
 * A dependency as a build file declares it.
 *
 * @param group empty for another project of a Gradle build, whose artifact is then its path
 * @param version empty if none is given; may refer to properties
 * @param withTests whether the other module's test classes are meant too
 */
public record Dependency(
    Span span, String group, String artifact, String version, boolean withTests) {}
