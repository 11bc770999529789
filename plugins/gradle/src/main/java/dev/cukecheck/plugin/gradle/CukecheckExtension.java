package dev.cukecheck.plugin.gradle;

import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The {@code cukecheck} block. A Gradle property such as {@code cukecheck.skip} beats it. */
public interface CukecheckExtension {
  /** Whether to do nothing. */
  Property<Boolean> getSkip();

  /** Whether findings fail the build. A run that could not check always does. */
  Property<Boolean> getFailOnFindings();

  /** The folder to read. By default, that of the root project. */
  DirectoryProperty getRoot();

  /** The configuration file, from the root. By default, .cukecheck.json. */
  Property<String> getConfig();

  /** A file of accepted findings, from the root. */
  Property<String> getBaseline();

  /** Whether to write today's findings to that file. */
  Property<Boolean> getUpdateBaseline();

  /** A Git revision whose findings are accepted, such as origin/main. */
  Property<String> getBaselineFromRef();

  /** Whether new warnings and gaps fail the build too. */
  Property<Boolean> getFailOnNew();

  /** Whether a build without feature files fails, since no step was checked. By default it does. */
  Property<Boolean> getRequireFeatures();

  /** The reports to make, such as terminal and html. Files go to build/cukecheck. */
  ListProperty<String> getReporters();

  /** Whether the fix task changes nothing, and writes a patch to build/cukecheck/fix.patch. */
  Property<Boolean> getDiff();

  /** The conformance profile, from the project's folder. By default, conformance.yml. */
  Property<String> getProfile();

  /** Further arguments for {@code analyze}, one word each. */
  ListProperty<String> getAnalyzeArguments();

  /** Further arguments for {@code fix}, one word each. */
  ListProperty<String> getFixArguments();

  /** Further arguments for {@code conform}, one word each. */
  ListProperty<String> getConformArguments();
}
