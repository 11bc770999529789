package dev.cukecheck.fuzz;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs the whole analyzer on a well-formed program, since most mutated sources stop at the parser.
 * The input chooses among forms: lines of a kind letter, a space and code, in which {@code §e}
 * stands for any form of the kind {@code e}. A program is made of the kind {@code p}.
 */
public final class ProgramFuzzer {
  private static final Pattern SLOT = Pattern.compile("§(\\w)");
  private static final int MAX_DEPTH = 5;
  private static Map<String, List<String>> forms = Map.of();

  private ProgramFuzzer() {}

  public static void fuzzerInitialize() throws IOException {
    SourceFuzzer.fuzzerInitialize();
    forms =
        Files.readAllLines(Path.of(System.getProperty("fuzz.folder"), "forms")).stream()
            .collect(
                groupingBy(
                    line -> line.substring(0, 1),
                    mapping(line -> line.substring(2).replace('¶', '\n'), toList())));
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    var choices = new ByteArrayInputStream(input);
    var program = new StringBuilder(forms.get("h").getFirst());
    while (choices.available() > 0) {
      program.append('\n').append(expand("p", choices, 0));
    }
    try {
      SourceFuzzer.analyze(program.toString());
    } catch (RuntimeException | Error e) {
      e.addSuppressed(new IllegalArgumentException("the program was:\n" + program));
      throw e;
    }
  }

  /** The first form of each kind is the one that ends the recursion. */
  private static String expand(String kind, ByteArrayInputStream choices, int depth) {
    List<String> options = forms.get(kind);
    int choice = depth > MAX_DEPTH ? 0 : Math.max(choices.read(), 0);
    if (options.size() > 256) {
      choice = choice * 256 + Math.max(choices.read(), 0);
    }
    return SLOT.matcher(options.get(choice % options.size()))
        .replaceAll(slot -> Matcher.quoteReplacement(expand(slot.group(1), choices, depth + 1)));
  }
}
