package dev.cukecheck.stream.lines;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** JSON with every kind of value, with crowded objects, and with repeated names. */
final class RandomJson {
  private static final List<String> PLAIN =
      List.of(
          "1",
          "-1",
          "2147483647",
          "4294967296",
          "99999999999999999999",
          "1.5",
          "true",
          "false",
          "null",
          "\"\"",
          "\"é\"",
          "\"я\\ud800\"",
          '"' + "x".repeat(200) + '"',
          '"' + "x".repeat(2_000) + '"');

  private RandomJson() {}

  static String value(Random random, int depth) {
    int size = random.nextInt(10) == 0 ? 25 : random.nextInt(4);
    return switch (depth == 0 ? 0 : random.nextInt(3)) {
      case 0 -> PLAIN.get(random.nextInt(PLAIN.size()));
      case 1 ->
          Stream.generate(() -> value(random, depth - 1))
              .limit(size)
              .collect(joining(",", "[", "]"));
      default ->
          Stream.generate(() -> "\"k" + random.nextInt(200) + "\":" + value(random, depth - 1))
              .limit(size)
              .collect(joining(",", "{", "}"));
    };
  }
}
