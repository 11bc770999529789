package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.analyzer.frontend.Extraction.Launcher;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a project's own programs that start Cucumber with step files of their choice. */
public final class Launchers {
  private static final Pattern PROGRAM =
      Pattern.compile("(?:(.*?)/)??(?:bin|exe|lib|scripts?)/(?:.*/)?[^/.]+(?:\\.rb)?");
  private static final Pattern IN_A_SUITE = Pattern.compile("(?:^|/)(?:features|spec)/");
  private static final Pattern START =
      Pattern.compile("(?m)^[^#\\n]*Cucumber::(?:Cli::Main\\.(?:new|execute)|Runtime\\.new)");
  private static final Pattern REQUIRES = Pattern.compile("['\"\\[( ](?:-r|--require)['\" =]");

  private Launchers() {}

  /** Each with the folder of the project that it belongs to. */
  public static List<Launcher> in(Workspace workspace, RubyFiles files) {
    var launchers = new ArrayList<Launcher>();
    for (String path : workspace.files()) {
      Matcher program = PROGRAM.matcher(path);
      if (!program.matches() || IN_A_SUITE.matcher(path).find()) {
        continue;
      }
      String text = files.textOf(path);
      Matcher start = START.matcher(text);
      if (text.contains("Cucumber::") && start.find() && REQUIRES.matcher(text).find()) {
        int line = (int) text.substring(0, start.end()).lines().count();
        String folder = program.group(1) == null ? "" : program.group(1);
        launchers.add(new Launcher(folder, Span.ofLine(path, line)));
      }
    }
    return launchers;
  }
}
