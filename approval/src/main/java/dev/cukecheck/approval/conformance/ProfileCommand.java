package dev.cukecheck.approval.conformance;

import static java.util.Objects.requireNonNull;

import dev.cukecheck.approval.profile.CommandTemplate;
import dev.cukecheck.approval.profile.CommandTemplate.Placeholder;
import dev.cukecheck.approval.profile.ConformanceProfile;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Windows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A profile's command, and the folder to which its program is relative. */
record ProfileCommand(CommandTemplate template, Path here) {

  ProfileCommand(ConformanceProfile profile) {
    this(
        profile.command(), requireNonNull(profile.file().toAbsolutePath().normalize().getParent()));
  }

  ProcessBuilder builder(Function<Placeholder, List<String>> values) {
    var builder = new ProcessBuilder();
    Map<String, String> environment = builder.environment();
    template
        .environment(values)
        .forEach(
            (name, value) -> {
              environment.keySet().removeIf(old -> Windows.IS_HOST && old.equalsIgnoreCase(name));
              environment.put(name, value);
            });
    var words = new ArrayList<>(template.arguments(values));
    Path program = locate(words.isEmpty() ? "" : words.removeFirst(), environment);
    if (Windows.IS_HOST) {
      return builder.command(WindowsCommandLine.of(program, words, environment));
    }
    words.addFirst(program.toString());
    return builder.command(words);
  }

  /** A program that isn't there stops the run: it says nothing about any sample. */
  private Path locate(String program, Map<String, String> environment) {
    var programs = new Programs(here, environment);
    return programs
        .find(program)
        .orElseThrow(
            () ->
                new CannotCheckException(
                    "cannot run `%s`: %s"
                        .formatted(
                            program,
                            programs.isPath(program)
                                ? here.resolve(program).normalize() + " is not an executable file"
                                : "it is not on the PATH")));
  }
}
