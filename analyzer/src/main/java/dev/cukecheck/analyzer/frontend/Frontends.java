package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.frontend.dotnet.CSharpFrontend;
import dev.cukecheck.analyzer.frontend.go.GoFrontend;
import dev.cukecheck.analyzer.frontend.js.JsFrontend;
import dev.cukecheck.analyzer.frontend.jvm.JavaFrontend;
import dev.cukecheck.analyzer.frontend.python.PythonFrontend;
import dev.cukecheck.analyzer.frontend.ruby.RubyFrontend;
import java.util.List;

/** The languages that the analyzer reads. */
public final class Frontends {
  private Frontends() {}

  public static List<Frontend> all() {
    return List.of(
        new JsFrontend(),
        new RubyFrontend(),
        new JavaFrontend(),
        new GoFrontend(),
        new PythonFrontend(),
        new CSharpFrontend());
  }
}
