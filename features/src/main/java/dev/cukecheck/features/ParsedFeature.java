package dev.cukecheck.features;

import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.ParseError;
import io.cucumber.messages.types.Pickle;
import java.util.List;
import java.util.Optional;

/** What a feature file compiles to: a document and its pickles, or else errors. */
public record ParsedFeature(
    Optional<GherkinDocument> document, List<Pickle> pickles, List<ParseError> errors) {}
