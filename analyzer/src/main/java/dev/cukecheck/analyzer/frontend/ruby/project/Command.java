package dev.cukecheck.analyzer.frontend.ruby.project;

import dev.cukecheck.diagnostics.Span;
import java.util.List;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/**
 * The arguments with which a Rake task or a script starts Cucumber. They may have holes.
 *
 * @param folder its working directory
 */
record Command(Span origin, String folder, List<String> words) {
  boolean choosesCode() {
 return Profile.withoutProfiles(words).choosesCode();
 }
}
