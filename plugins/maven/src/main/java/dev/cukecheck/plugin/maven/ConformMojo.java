package dev.cukecheck.plugin.maven;

import dev.cukecheck.plugin.Arguments;
import dev.cukecheck.plugin.Outcome;
import dev.cukecheck.plugin.PluginException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** Runs the module's Cucumber implementation on the samples of the Compatibility Kit. */
@Mojo(
    name = "conform",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyResolution = ResolutionScope.TEST,
    threadSafe = true)
public final class ConformMojo extends CukecheckMojo {
  /** The conformance profile, from the module's folder. */
  @Parameter(property = "cukecheck.profile", defaultValue = "conformance.yml")
  String profile = "";

  /** Further arguments for the command, one word each. */
  @Parameter(property = "cukecheck.conformArguments")
  List<String> conformArguments = new ArrayList<>();

  private final RunningBuild build;
  private final MavenProject project;

  @Inject
  ConformMojo(RunningBuild build, MavenProject project) {
    this.build = build;
    this.project = project;
  }

  @Override
  Optional<Outcome> run() {
    List<String> options =
        new Arguments().option("--profile", profile).add(conformArguments).toList();
    try {
      List<Path> classPath = project.getTestClasspathElements().stream().map(Path::of).toList();
      return Optional.of(
          build.cukecheck().conform(project.getBasedir().toPath(), classPath, options));
    } catch (DependencyResolutionRequiredException e) {
      throw new PluginException("cukecheck cannot get the test class path", e);
    }
  }
}
