package dev.cukecheck.analyzer.runs.dryrun;

import dev.cukecheck.analyzer.suite.FeatureStep;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleTag;
import java.util.List;

/** A pickle, and its steps as the suite knows them. */
record PlacedPickle(Pickle pickle, List<FeatureStep> steps) {
  List<String> tags() {
    return pickle.getTags().stream().map(PickleTag::getName).toList();
  }
}
