package dev.cukecheck.analyzer.frontend.ruby.project;

import static java.util.Objects.requireNonNullElse;

import dev.cukecheck.analyzer.frontend.ruby.eval.EvaluationListener;
import dev.cukecheck.analyzer.frontend.ruby.eval.Interpreter;
import dev.cukecheck.analyzer.frontend.ruby.eval.Mode;
import dev.cukecheck.analyzer.frontend.ruby.source.RubyFile;
import dev.cukecheck.analyzer.source.RootPaths;
import dev.cukecheck.analyzer.source.Workspace;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renders the ERB of a {@code cucumber.yml}, by evaluating it as the Ruby that it compiles to. */
final class Erb {
  private static final Pattern TAG =
      Pattern.compile("(?s)<%([=#]?)-?(.*?)-?%>|(?m:^%(?!%)([^\\n]*)\\n?)");

  private Erb() {}

  /** The text, with {@link Holes} for what depends on the environment. */
  static String render(String template, Workspace workspace, String folder) {
    var ruby = new StringBuilder("output = ''\n");
    Matcher tag = TAG.matcher(template);
    int from = 0;
    while (tag.find()) {
      ruby.append(writing(template.substring(from, tag.start())));
      switch (requireNonNullElse(tag.group(1), "%")) {
        case "=" -> ruby.append("output << (").append(tag.group(2)).append("\n)\n");
        case "" -> ruby.append(tag.group(2)).append('\n');
        case "%" -> ruby.append(tag.group(3)).append('\n');
        default -> {}
      }
      from = tag.end();
    }
    if (from == 0) {
      return template;
    }
    ruby.append(writing(template.substring(from))).append("\"#{output}\"\n");
    var interpreter = new Interpreter(workspace, folder);
    interpreter.use(Mode.TEMPLATE, new EvaluationListener() {});
    return interpreter
        .run(RubyFile.parse(RootPaths.join(folder, "cucumber.yml"), ruby.toString()))
        .spelling();
  }

  private static String writing(String text) {
    return "output << '" + text.replace("\\", "\\\\").replace("'", "\\'") + "'\n";
  }
}
