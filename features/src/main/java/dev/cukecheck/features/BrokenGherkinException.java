package dev.cukecheck.features;

import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.SourceReference;
import java.util.List;

/** Text that is not Gherkin. The message is that of the first error. */
public final class BrokenGherkinException extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient List<ParseError> errors;

  BrokenGherkinException(List<ParseError> errors) {
    super(errors.getFirst().getMessage());
    this.errors = List.copyOf(errors);
  }

  BrokenGherkinException(String uri, Location location, String cause) {
    this(List.of(error(uri, location, cause)));
  }

  static ParseError error(String uri, Location location, String cause) {
    return new ParseError(new SourceReference(uri, null, null, location), cause);
  }

  public List<ParseError> errors() {
    return errors;
  }
}
