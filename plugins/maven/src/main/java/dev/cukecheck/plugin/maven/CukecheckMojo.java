package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.Outcome;
import dev.cukecheck.plugin.PluginException;
import java.util.Optional;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** A goal that runs one command, and passes or fails by its outcome. */
abstract class CukecheckMojo extends AbstractMojo {
  /** Whether to do nothing. */
  @Parameter(property = "cukecheck.skip", defaultValue = "false")
  boolean skip;

  /** Whether findings fail the build. A run that could not check always does. */
  @Parameter(property = "cukecheck.failOnFindings", defaultValue = "true")
  boolean failOnFindings;

  /** Empty if another module of this build has run the same command. */
  abstract Optional<Outcome> run();

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (skip) {
      getLog().info("cukecheck is skipped.");
      return;
    }
    try {
      Optional<Outcome> outcome = run();
      if (outcome.isPresent()) {
        report(outcome.get());
      } else {
        getLog().info("cukecheck runs once for all modules, and another one has started it.");
      }
    } catch (PluginException e) {
      throw new MojoExecutionException(e.getMessage(), e);
    }
  }

  private void report(Outcome outcome) throws MojoExecutionException, MojoFailureException {
    for (String line : outcome.lines()) {
      if (line.startsWith("::")) {
        // GitHub reads an annotation only at the start of a line.
        System.out.println(line);
      } else if (line.startsWith("cukecheck: warning: ")) {
        getLog().warn(line);
      } else if (outcome.status() == Outcome.Status.PASSED) {
        getLog().info(line);
      } else if (outcome.status() == Outcome.Status.FINDINGS && !failOnFindings) {
        getLog().warn(line);
      } else {
        getLog().error(line);
      }
    }
    switch (outcome.status()) {
      case PASSED -> {}
      case FINDINGS -> {
        if (failOnFindings) {
          throw new MojoFailureException(outcome.message());
        }
        getLog().warn(outcome.message());
      }
      case CANNOT_CHECK -> throw new MojoExecutionException(outcome.message());
    }
  }
}
