package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.frontend.dotnet.DotNetExtraction;
import dev.cukecheck.analyzer.frontend.dotnet.source.CSharpSyntax;
import dev.cukecheck.analyzer.frontend.go.GoExtraction;
import dev.cukecheck.analyzer.frontend.go.source.GoSyntax;
import dev.cukecheck.analyzer.frontend.js.eval.JsSyntax;
import dev.cukecheck.analyzer.frontend.js.runner.JsExtraction;
import dev.cukecheck.analyzer.frontend.jvm.JavaFrontend;
import dev.cukecheck.analyzer.frontend.jvm.java.source.JavaSyntax;
import dev.cukecheck.analyzer.frontend.jvm.kotlin.KotlinSyntax;
import dev.cukecheck.analyzer.frontend.kit.SourceSyntax;
import dev.cukecheck.analyzer.frontend.python.PythonExtraction;
import dev.cukecheck.analyzer.frontend.python.edit.PythonSyntax;
import dev.cukecheck.analyzer.frontend.ruby.RubyExtraction;
import dev.cukecheck.analyzer.frontend.ruby.source.RubySyntax;
import java.util.List;
import java.util.Optional;

/** The languages that the analyzer reads. */
public final class Frontends {
  private static final List<SourceSyntax> SYNTAXES =
      List.of(
          new JsSyntax(),
          new RubySyntax(),
          new JavaSyntax(),
          new KotlinSyntax(),
          new GoSyntax(),
          new PythonSyntax(),
          new CSharpSyntax());

  private Frontends() {}

  public static List<Frontend> all() {
    return List.of(
        JsExtraction::of,
        RubyExtraction::of,
        new JavaFrontend(),
        GoExtraction::of,
        PythonExtraction::of,
        DotNetExtraction::of);
  }

  /** How a source is edited. Without that, {@code fix} and {@code rename} leave it alone. */
  public static Optional<SourceSyntax> syntaxOf(String path) {
    return SYNTAXES.stream().filter(syntax -> syntax.reads(path)).findFirst();
  }
}
