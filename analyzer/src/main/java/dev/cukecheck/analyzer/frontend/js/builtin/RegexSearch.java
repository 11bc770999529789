package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Flow;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.pattern.regex.CompiledRegex.Capture;
import dev.cukecheck.analyzer.pattern.regex.InvalidRegexException;
import dev.cukecheck.analyzer.pattern.regex.JavaScriptRegex;
import dev.cukecheck.analyzer.pattern.regex.UndecidedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The string operations that look for a regex or a plain string. */
final class RegexSearch {
  private static final int REGEX_STEPS_PER_STEP = 4;
  private static final Pattern SUBSTITUTION = Pattern.compile("\\$([$&`'<]|[1-9]\\d?)");

  private RegexSearch() {}

  static Value test(JsRegex regex, Invocation call) {
    return call.string(0)
        .flatMap(text -> find(regex, text, false, call.flow()))
        .<Value>map(matches -> Constant.of(!matches.isEmpty()))
        .orElse(ANY);
  }

  static Optional<Value> match(String text, Invocation call) {
    if (!(call.argument(0) instanceof JsRegex regex)) {
      return Optional.empty();
    }
    boolean all = isGlobal(regex);
    return find(regex, text, all, call.flow())
        .map(
            matches -> {
              if (matches.isEmpty()) {
                return NULL;
              }
              List<Capture> found =
                  all ? matches.stream().map(List::getFirst).toList() : matches.getFirst();
              return call.array(values(text, found));
            });
  }

  static Optional<Value> split(String text, Invocation call) {
    return find(call.argument(0), text, true, call.flow())
        .filter(
            matches ->
                matches.stream().map(List::getFirst).allMatch(each -> each.end() > each.start()))
        .map(
            matches -> {
              var pieces = new ArrayList<Value>();
              int from = 0;
              for (List<Capture> match : matches) {
                pieces.add(Text.of(text.substring(from, match.getFirst().start())));
                pieces.addAll(values(text, match.subList(1, match.size())));
                from = match.getFirst().end();
              }
              pieces.add(Text.of(text.substring(from)));
              return call.array(pieces);
            });
  }

  static Optional<Value> replace(String text, boolean all, Invocation call) {
    return find(call.argument(0), text, all || isGlobal(call.argument(0)), call.flow())
        .map(
            matches -> {
              Text result = Text.EMPTY;
              int from = 0;
              for (List<Capture> match : matches) {
                call.flow().budget().spend(1 + from / StringMethods.CHARACTERS_PER_STEP);
                result =
                    result
                        .plus(Text.of(text.substring(from, match.getFirst().start())))
                        .plus(replacement(values(text, match), call));
                from = match.getFirst().end();
              }
              return result.plus(Text.of(text.substring(from)));
            });
  }

  private static Text replacement(List<Value> groups, Invocation call) {
    if (call.argument(1).isFunction()) {
      List<Value> arguments = Stream.concat(groups.stream(), Stream.of(REST)).toList();
      return Text.from(call.caller().callBack(call.argument(1), UNDEFINED, arguments, call.site()));
    }
    return call.string(1).map(template -> substitute(template, groups)).orElse(Text.HOLE);
  }

  private static Text substitute(String template, List<Value> groups) {
    Text result = Text.EMPTY;
    int from = 0;
    for (Matcher found = SUBSTITUTION.matcher(template); found.find(); from = found.end()) {
      Text inserted =
          switch (found.group(1)) {
            case "$" -> Text.of("$");
            case "&" -> Text.from(groups.getFirst());
            case String name ->
                Members.index(name)
                    .filter(group -> group < groups.size())
                    .map(group -> Text.join(List.of(groups.get(group)), Text.EMPTY))
                    .orElse(Text.HOLE);
          };
      if (!inserted.isKnown()) {
        return Text.HOLE;
      }
      result = result.plus(Text.of(template.substring(from, found.start()))).plus(inserted);
    }
    return result.plus(Text.of(template.substring(from)));
  }

  private static boolean isGlobal(Value sought) {
    return sought instanceof JsRegex regex && regex.flags().contains("g");
  }

  private static List<Value> values(String text, List<Capture> captures) {
    return captures.stream()
        .<Value>map(
            each ->
                each.start() < 0 ? UNDEFINED : Text.of(text.substring(each.start(), each.end())))
        .toList();
  }

  /** The first match or all, each with its groups; nothing if they can't be known. */
  private static Optional<List<List<Capture>>> find(
      Value sought, String text, boolean all, Flow flow) {
    try {
      return searchFor(sought, text, flow)
          .map(
              search -> {
                var matches = new ArrayList<List<Capture>>();
                for (int from = 0; from <= text.length() && (all || matches.isEmpty()); ) {
                  List<Capture> match = search.apply(from);
                  if (match.isEmpty()) {
                    break;
                  }
                  matches.add(match);
                  from = Math.max(match.getFirst().end(), match.getFirst().start() + 1);
                }
                return matches;
              });
    } catch (InvalidRegexException | UndecidedException _) {
      return Optional.empty();
    }
  }

  private static Optional<IntFunction<List<Capture>>> searchFor(
      Value sought, String text, Flow flow) {
    if (sought instanceof JsRegex regex) {
      return Text.known(regex.source())
          .map(source -> JavaScriptRegex.compile(source, regex.flags()))
          .map(
              compiled ->
                  from ->
                      compiled.match(
                          text, from, steps -> flow.budget().spend(steps / REGEX_STEPS_PER_STEP)));
    }
    return Text.known(sought)
        .map(
            part ->
                from -> {
                  int at = text.indexOf(part, from);
                  return at < 0 ? List.of() : List.of(new Capture(at, at + part.length()));
                });
  }
}
