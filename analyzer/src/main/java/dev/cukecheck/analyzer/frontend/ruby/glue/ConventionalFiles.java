package dev.cukecheck.analyzer.frontend.ruby.glue;

import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFiles;
import dev.cukecheck.analyzer.frontend.syntax.SyntaxNode;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Rails and Zeitwerk load {@code login_flow.rb} when {@code LoginFlow} is named. */
final class ConventionalFiles {
  private ConventionalFiles() {}

  /** The files that call steps, define none, and are named after a constant of the loaded code. */
  static List<String> callingSteps(Workspace workspace, RubyFiles files, List<RubyFile> loaded) {
    var names = new HashSet<String>();
    for (RubyFile file : loaded) {
      for (SyntaxNode constant : file.root().outermost(node -> node.is("constant"))) {
        names.add(constant.text().toLowerCase(Locale.ROOT) + ".rb");
      }
    }
    return workspace.files().stream()
        .filter(path -> names.contains(RootPaths.name(path).replace("_", "")))
        .filter(path -> isCaller(files.textOf(path)))
        .toList();
  }

  private static boolean isCaller(String text) {
    return StepCalls.appearWithTextIn(text) && !Keywords.appearIn(text);
  }
}
