package dev.cukecheck.approval.conformance;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.profile.CommandTemplate;
import dev.cukecheck.approval.profile.CommandTemplate.Placeholder;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A profile's command, and the folder to which its program is relative. */
record ProfileCommand(CommandTemplate template, Path here) {

  ProfileCommand(ConformanceProfile profile) {
    this(
        profile.command(), requireNonNull(profile.file().toAbsolutePath().normalize().getParent()));
  }

  ProcessBuilder builder(Function<Placeholder, List<String>> values) {
    var builder = new ProcessBuilder();
    builder.environment().putAll(template.environment(values));
    var arguments = new ArrayList<>(template.arguments(values));
    arguments.addFirst(
        locate(arguments.isEmpty() ? "" : arguments.removeFirst(), builder.environment()));
    return builder.command(arguments);
  }

  /** A program that isn't there stops the run: it says nothing about any sample. */
  private String locate(String program, Map<String, String> environment) {
    boolean isPath = program.contains("/");
    return (isPath
            ? Optional.of(here.resolve(program)).filter(ProcessTree::isProgram)
            : ProcessTree.onPath(program, environment))
        .map(Path::toString)
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "cannot run `%s`: %s"
                        .formatted(
                            program,
                            isPath
                                ? here.resolve(program).normalize() + " is not an executable file"
                                : "it is not on the PATH")));
  }
}
