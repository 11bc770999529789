package dev.cukecheck.analyzer.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class NearestTextsTest {
  @Test
  void aSearchWeighsOnlyAFewOfThousandsOfAlikeTexts() {
    List<String> words =
        List.of(
            "invoice order report basket profile ticket message folder payment contract coupon review sidebar portal wizard"
                .split(" ", -1));
    List<String> texts =
        words.stream()
            .flatMap(
                a ->
                    words.stream()
                        .flatMap(
                            b ->
                                words.stream()
                                    .map(
                                        c ->
                                            "i move the %s from the %s to the %s"
                                                .formatted(a, b, c))))
            .toList();
    var weighed = new AtomicInteger();

    Optional<String> nearest =
        new NearestTexts<>(texts, List::of)
            .nearest(
                "i move the couponn from the wizard to the ticket",
                _ -> weighed.incrementAndGet() > 0);

    assertThat(nearest).contains("i move the coupon from the wizard to the ticket");
    assertThat(weighed).hasValueLessThan(texts.size() / 20);
  }
}
