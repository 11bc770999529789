package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.diagnostics.Span;
import java.util.List;

/**
 * The arguments with which a Rake task or a script starts Cucumber. They may have holes.
 *
 * @param folder its working directory
 */
record Command(Span origin, String folder, List<String> words) {
  boolean choosesCode() {
    return new Profile(words).choosesCode();
  }
}
