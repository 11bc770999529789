package dev.cukecheck.analyzer.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cukecheck.analyzer.TestSuite;
import dev.cukecheck.analyzer.similarity.DefinitionFingerprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random suites, rewritten in ways that must, and must not, change what is found. */
class HandlerPropertiesTest {
  private static final Set<String> INEXACT_RULES =
      Set.of("parameterization-candidate", "near-duplicate-step");
  private static final List<String> THINGS = List.of("cart", "order", "orders", "bill");
  private static final List<String> STATEMENTS =
      List.of(
          "const LOCAL = this . find ( PARAM , 'THING' ) ; LOCAL . open ( ) ;",
          "if ( PARAM ) { shop . save ( 'THING' ) ; }",
          "for ( const ITEM of shop . list ( ) ) { ITEM . check ( PARAM ) ; }",
          "shop . each ( ( ITEM ) => ITEM . add ( 1 ) ) ;");
  private static final String CHECK = "expect ( shop . state ( ) ) . toBe ( 'done' ) ;";

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void namesLayoutAndOrderChangeNoFinding(int seed) {
    var random = new Random(seed);
    String close = "till . open ( ) ; till . count ( ) ; till . shut ( ) ;";
    List<String> definitions =
        Stream.concat(
                Stream.generate(() -> definition(random)).limit(58),
                Stream.of(
                    when("I cash up the till {word}", close),
                    when("I cash up a till {word}", close + " log ( ) ;")))
            .toList();
    Analysis plain = suite(List.of(definitions), random, false).analyze();
    assertThat(groups(plain).keySet())
        .contains(
            "duplicate-matcher",
            "duplicate-handler",
            "parameterization-candidate",
            "near-duplicate-step",
            "overlapping-matcher");

    Analysis restyled = suite(List.of(definitions), random, true).analyze();
    assertThat(messages(restyled)).isEqualTo(messages(plain));
    assertThat(fingerprints(restyled)).isEqualTo(fingerprints(plain));

    // Equal patterns or handlers are paired with the first of them, so only their groups stay.
    var shuffled = new ArrayList<>(definitions);
    Collections.shuffle(shuffled, random);
    Analysis moved =
        suite(List.of(shuffled.subList(0, 15), shuffled.subList(15, 60)), random, true).analyze();
    assertThat(groups(moved)).isEqualTo(groups(plain));
    assertThat(inexactPairs(moved)).isEqualTo(inexactPairs(plain));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      value = {"'done'|'open'", "state|status", "shop . state|till . state", ". toBe|. not . toBe"})
  void changingALiteralCalleeOrPolarityEndsADuplicate(String before, String after) {
    var random = new Random(before.length());
    for (int round = 0; round < 5; round++) {
      String body = body(random, "cart");
      String first = when("I pay {word}", body);
      assertThat(
              suite(List.of(List.of(first, when("I settle {word}", body))), random, true)
                  .places("duplicate-handler"))
          .hasSize(1);
      assertThat(
              suite(
                      List.of(List.of(first, when("I settle {word}", body.replace(before, after)))),
                      random,
                      true)
                  .places("duplicate-handler"))
          .isEmpty();
    }
  }

  @Test
  void theFingerprintThatBaselinesHoldNeverChanges() {
    String all = when("I pay {word}", String.join(" ", STATEMENTS) + CHECK);
    assertThat(fingerprints(suite(List.of(List.of(all)), new Random(1), true).analyze()))
        .containsExactly("702663c8a154f48dfd6c0953efcd71f9");
  }

  private static String definition(Random random) {
    String thing = THINGS.get(random.nextInt(THINGS.size()));
    String verb = random.nextBoolean() ? "open" : "inspect";
    return when(
        "I %s the %s of {%s}".formatted(verb, thing, random.nextBoolean() ? "word" : "int"),
        body(random, thing));
  }

  private static String body(Random random, String thing) {
    return STATEMENTS.get(random.nextInt(STATEMENTS.size())).replace("THING", thing)
        + CHECK
        + (random.nextBoolean() ? "" : " log ( ) ;");
  }

  // Any space may become other layout, so those of the pattern are held as tildes.
  private static String when(String pattern, String body) {
    return "When ( '" + pattern.replace(' ', '~') + "' , function ( PARAM ) { " + body + " } ) ;\n";
  }

  private static TestSuite suite(List<List<String>> files, Random random, boolean restyle) {
    var suite = new TestSuite();
    for (List<String> definitions : files) {
      String source =
          definitions.stream()
              .map(text -> restyle ? restyle(text, random) : text)
              .collect(joining());
      suite.file("steps" + suite.files().size() + ".js", source.replace('~', ' '));
    }
    return suite;
  }

  private static String restyle(String source, Random random) {
    List<String> gaps = List.of(" ", "  ", "\t", " /* note */ ", "\r\n");
    String renamed =
        source
            .replace("PARAM", "p" + random.nextInt(99))
            .replace("LOCAL", "v" + random.nextInt(99))
            .replace("ITEM", "i" + random.nextInt(99));
    // A line break may not stand before an arrow.
    return Pattern.compile(" (?!=>)")
        .matcher(random.nextBoolean() ? renamed : renamed.replace('\'', '"'))
        .replaceAll(_ -> gaps.get(random.nextInt(gaps.size())));
  }

  /** Two files that share so many patterns look misread, which leaves findings unconfirmed. */
  private static List<Fault> faults(Analysis analysis) {
    return Stream.concat(analysis.faults().stream(), analysis.unconfirmed().stream()).toList();
  }

  private static List<String> messages(Analysis analysis) {
    return faults(analysis).stream().map(fault -> fault.finding().message()).toList();
  }

  private static List<String> fingerprints(Analysis analysis) {
    return analysis.suite().definitions().stream().map(DefinitionFingerprint::of).toList();
  }

  private static Set<Set<String>> inexactPairs(Analysis analysis) {
    return faults(analysis).stream()
        .filter(fault -> INEXACT_RULES.contains(fault.finding().rule()))
        .map(fault -> fault.definitions().stream().map(DefinitionFingerprint::of).collect(toSet()))
        .collect(toSet());
  }

  /** For each rule, the sets of patterns that its findings connect. */
  private static Map<String, Set<Set<String>>> groups(Analysis analysis) {
    var groups = new HashMap<String, Set<Set<String>>>();
    for (Fault fault : faults(analysis)) {
      Set<Set<String>> ofRule =
          groups.computeIfAbsent(fault.finding().rule(), _ -> new HashSet<>());
      var group = new HashSet<String>();
      fault.definitions().forEach(definition -> group.add(definition.pattern().display()));
      List<Set<String>> touched =
          ofRule.stream().filter(other -> !Collections.disjoint(other, group)).toList();
      touched.forEach(ofRule::remove);
      touched.forEach(group::addAll);
      ofRule.add(group);
    }
    return groups;
  }
}
