package dev.cukecheck.approval.conformance;

import dev.cukecheck.kit.Sample;
import java.io.IOException;

/** A source of one stream for each sample. It may be asked for several at once. */
@FunctionalInterface
public interface Implementation {
  Output run(Sample sample) throws IOException, InterruptedException;
}
