package dev.cukecheck.analyzer.frontend.js.builtin;

import static dev.cukecheck.analyzer.frontend.js.value.Constant.NULL;
import static dev.cukecheck.analyzer.frontend.js.value.Constant.UNDEFINED;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.ANY;
import static dev.cukecheck.analyzer.frontend.js.value.Unknown.REST;

import dev.cukecheck.analyzer.frontend.js.value.Constant;
import dev.cukecheck.analyzer.frontend.js.value.Invocation;
import dev.cukecheck.analyzer.frontend.js.value.JsRegex;
import dev.cukecheck.analyzer.frontend.js.value.Text;
import dev.cukecheck.analyzer.frontend.js.value.Value;
import dev.cukecheck.analyzer.frontend.js.value.Values;
import dev.cukecheck.analyzer.frontend.kit.Budget;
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

/** The string operations that look for a regex or a plain string. */
record RegexSearch(String text, Invocation call) {
  private static final int REGEX_STEPS_PER_STEP = 4;
  private static final Pattern SUBSTITUTION = Pattern.compile("\\$([$&`'<]|[1-9]\\d?)");

  static Value test(JsRegex regex, Invocation call) {
    return call.string(0)
        .flatMap(text -> new RegexSearch(text, call).find(regex, false))
        .<Value>map(matches -> Constant.of(!matches.isEmpty()))
        .orElse(ANY);
  }

  Optional<Value> match() {
    Value sought = call.argument(0);
    return sought instanceof JsRegex
        ? find(sought, isGlobal()).map(this::matched)
        : Optional.empty();
  }

  private Value matched(List<List<Capture>> matches) {
    if (matches.isEmpty()) {
      return NULL;
    }
    return call.array(
        values(isGlobal() ? matches.stream().map(List::getFirst).toList() : matches.getFirst()));
  }

  Optional<Value> split() {
    return find(call.argument(0), true)
        .filter(all -> all.stream().map(List::getFirst).allMatch(each -> each.end() > each.start()))
        .map(this::splitAt);
  }

  private Value splitAt(List<List<Capture>> matches) {
    var pieces = new ArrayList<Value>();
    int from = 0;
    for (List<Capture> match : matches) {
      pieces.add(Text.of(text.substring(from, match.getFirst().start())));
      pieces.addAll(values(match.subList(1, match.size())));
      from = match.getFirst().end();
    }
    pieces.add(Text.of(text.substring(from)));
    return call.array(pieces);
  }

  Optional<Value> replace(boolean all) {
    return find(call.argument(0), all || isGlobal()).map(this::replaceAt);
  }

  private Value replaceAt(List<List<Capture>> matches) {
    Text result = Text.EMPTY;
    int from = 0;
    for (List<Capture> match : matches) {
      call.flow().budget().spend(1 + from / StringMethods.CHARACTERS_PER_STEP);
      Text before = Text.of(text.substring(from, match.getFirst().start()));
      result = result.plus(before).plus(replacement(values(match)));
      from = match.getFirst().end();
    }
    return result.plus(Text.of(text.substring(from)));
  }

  private Text replacement(List<Value> groups) {
    if (call.argument(1).isFunction()) {
      List<Value> arguments = Values.concat(groups, List.of(REST));
      return Text.from(call.callBackOn(UNDEFINED, call.argument(1), arguments));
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

  private boolean isGlobal() {
    return call.argument(0) instanceof JsRegex regex && regex.flags().contains("g");
  }

  private List<Value> values(List<Capture> captures) {
    return captures.stream()
        .<Value>map(
            at -> at.start() < 0 ? UNDEFINED : Text.of(text.substring(at.start(), at.end())))
        .toList();
  }

  /** The first match or all, each with its groups; nothing if they can't be known. */
  private Optional<List<List<Capture>>> find(Value sought, boolean all) {
    try {
      return searchFor(sought).map(search -> matches(search, all));
    } catch (InvalidRegexException | UndecidedException _) {
      return Optional.empty();
    }
  }

  private List<List<Capture>> matches(IntFunction<List<Capture>> search, boolean all) {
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
  }

  private Optional<IntFunction<List<Capture>>> searchFor(Value sought) {
    if (!(sought instanceof JsRegex regex)) {
      return Text.known(sought).map(part -> from -> occurrence(part, from));
    }
    Budget budget = call.flow().budget();
    return Text.known(regex.source())
        .map(source -> JavaScriptRegex.compile(source, regex.flags()))
        .map(
            compiled ->
                from ->
                    compiled.match(
                        text, from, steps -> budget.spend(steps / REGEX_STEPS_PER_STEP)));
  }

  private List<Capture> occurrence(String part, int from) {
    int at = text.indexOf(part, from);
    return at < 0 ? List.of() : List.of(new Capture(at, at + part.length()));
  }
}
