package dev.cukecheck.analyzer.frontend.jvm.project;

import dev.cukecheck.analyzer.source.RootPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The test tasks of Gradle scripts that pass options to Cucumber, or select by tags. */
final class GradleTests {
  private static final Pattern BRACE_OR_STRING = Pattern.compile("[{}]|\"[^\"\\n]*+\"|'[^'\\n]*+'");
  private static final Pattern ALL_PROJECTS = Pattern.compile("(?:sub|all)projects\\b.*");
  private static final Pattern CONTAINER =
      Pattern.compile("tasks|afterEvaluate|(?:sub|all)projects\\b.*");
  private static final Pattern TEST = Pattern.compile("(?:tasks\\b.*\\W)?test\\W*+(?:configure)?");
  private static final Pattern EVERY_TEST = Pattern.compile(".*withType\\W++Test\\b.*");
  private static final String BRANCH = "\\b(?:if|else|when|switch|let|ifPresent)\\b";
  private static final Pattern CONDITION = Pattern.compile(BRANCH + "|\\breturn\\b|\\?.*cludeTags");
  private static final Pattern SOURCE_SET =
      Pattern.compile("testClassesDirs?+\\W++sourceSets\\W++(\\w++)\\W++output");
  private static final Pattern CLASSES =
      Pattern.compile("\\b(in|ex)clude(?:TestsMatching)?+[\\h(]++['\"]([^'\"]++)");
  private static final Pattern TAGS =
      Pattern.compile("\\b(in|ex)cludeTags\\b((?:[,(]\\s*+|[^\\n;}]){0,1000}+)");
  private static final Pattern INNERMOST = Pattern.compile("\\{[^{}]*+}|\\([^(){}]*+\\)");
  private static final Pattern SELECTS =
      Pattern.compile("clude|cucumber\\.|CUCUMBER_|systemProp|return");
  private static final Pattern RUNS_TESTS = Pattern.compile("\\bTest\\b");
  private static final Pattern STRING = Pattern.compile("['\"]([^'\"$]*+)['\"]");
  private static final Pattern NAME =
      Pattern.compile("(?:task|val)\\h++(\\w++)|['\"](\\w++)|(\\w++)$");

  /** A block that configures a task, with the line that opens it. */
  private record Block(String header, String body) {}

  private GradleTests() {}

  static List<TestTask> of(List<BuildFile> files, SourceSet home) {
    List<Block> all =
        files.reversed().stream()
            .filter(file -> !file.isMaven())
            .flatMap(f -> blocks(f.text(), RootPaths.parent(f.path()).equals(home.module())))
            .toList();
    // A task that starts Cucumber's own main class knows nothing of JUnit's tags.
    Function<String, PlatformTags> tags =
        files.stream().anyMatch(file -> file.text().contains("cli.Main"))
            ? _ -> PlatformTags.NONE
            : GradleTests::tagsIn;
    // Where one task selects by tags, another may run the rest.
    boolean hasTags =
        all.stream().anyMatch(block -> !tags.apply(block.body()).equals(PlatformTags.NONE));
    List<Block> blocks =
        all.stream()
            .filter(
                block ->
                    !PropertySettings.in(block.body()).isEmpty()
                        || (hasTags && runsOnPlatform(block, all)))
            .toList();
    var shared = new HashMap<String, String>();
    // Gradle adds up the tags of all the blocks that configure a task.
    var sharedCode = new StringBuilder();
    var tasks = new ArrayList<TestTask>();
    for (Block block : blocks) {
      if (EVERY_TEST.matcher(block.header()).matches()) {
        shared.putAll(PropertySettings.in(block.body()));
        sharedCode.append(block.body()).append('\n');
        tasks.add(task(block, "", shared, tags.apply(sharedCode.toString())));
      }
    }
    var testCode = new StringBuilder();
    for (Block block : blocks) {
      boolean isTest = TEST.matcher(block.header()).matches();
      Matcher set = SOURCE_SET.matcher(block.body());
      String runs = set.find() ? set.group(1) : isTest ? "test" : home.name();
      if (!EVERY_TEST.matcher(block.header()).matches()
          && (home.name().isEmpty() || runs.equals(home.name()))) {
        if (isTest) {
          tasks.removeIf(task -> task.name().isEmpty());
          shared.putAll(PropertySettings.in(block.body()));
        }
        Matcher name = NAME.matcher(block.header());
        String own = isTest ? "" : name.find() ? GradleScript.firstGroup(name, 1) : "task";
        String code = isTest ? testCode.append(block.body()).append('\n').toString() : block.body();
        tasks.add(task(block, own, shared, tags.apply(sharedCode + code)));
      }
    }
    return tasks;
  }

  private static boolean runsOnPlatform(Block task, List<Block> all) {
    return all.stream()
        .filter(block -> block.body().contains("useJUnitPlatform"))
        .anyMatch(
            block ->
                block.equals(task)
                    || (EVERY_TEST.matcher(block.header()).matches()
                        && RUNS_TESTS.matcher(task.header()).find()));
  }

  private static TestTask task(
      Block block, String name, Map<String, String> shared, PlatformTags tags) {
    var properties = new HashMap<>(shared);
    properties.putAll(PropertySettings.in(block.body()));
    var environment = new HashMap<>(properties);
    environment.keySet().removeIf(key -> key.contains("."));
    properties.keySet().removeAll(environment.keySet());
    var includes = new ArrayList<String>();
    var excludes = new ArrayList<String>();
    for (Matcher filter = CLASSES.matcher(block.body()); filter.find(); ) {
      (filter.group(1).equals("in") ? includes : excludes).add(filter.group(2));
    }
    boolean isOptional =
        !name.isEmpty()
            || (!PropertySettings.in(block.body()).isEmpty() && isConditional(block.body()));
    return new TestTask(
        name, "", isOptional, properties, environment, Map.of(), tags, includes, excludes);
  }

  /** None if any is computed or conditional. */
  private static PlatformTags tagsIn(String code) {
    var included = new ArrayList<String>();
    var excluded = new ArrayList<String>();
    for (Matcher call = TAGS.matcher(code); call.find(); ) {
      if (isConditional(code)
          || !STRING.matcher(call.group(2)).replaceAll("").matches("[\\s(),=\\[\\]]*+")) {
        return PlatformTags.NONE;
      }
      List<String> tags = call.group(1).equals("in") ? included : excluded;
      if (call.group(2).strip().startsWith("=")) {
        tags.clear();
      }
      STRING.matcher(call.group(2)).results().forEach(tag -> tags.add(tag.group(1)));
    }
    return new PlatformTags(included, excluded);
  }

  /** Whether code has a branch, other than a whole one that has no say in what is run. */
  private static boolean isConditional(String code) {
    String rest = code;
    for (String before = ""; !rest.equals(before); ) {
      before = rest;
      rest =
          INNERMOST
              .matcher(rest)
              .replaceAll(
                  part ->
                      SELECTS.matcher(part.group()).find()
                          ? "$0"
                          : part.group().startsWith("{") ? ";" : " ");
    }
    return CONDITION.matcher(rest.replaceAll(BRANCH + "\\s*+;", "")).find();
  }

  /** The outermost blocks, apart from those that only hold tasks, that apply to a module. */
  private static Stream<Block> blocks(String script, boolean isOwn) {
    var blocks = new ArrayList<Block>();
    var containers = new ArrayDeque<String>();
    String header = "";
    int depth = 0;
    int start = 0;
    for (Matcher token = BRACE_OR_STRING.matcher(script); token.find(); ) {
      if (token.group().equals("{") && depth++ == 0) {
        int line = Math.max(start, script.lastIndexOf('\n', token.start()) + 1);
        header = script.substring(line, token.start()).strip();
        start = token.end();
        if (CONTAINER.matcher(header).matches()) {
          containers.add(header);
          depth = 0;
        }
      } else if (token.group().equals("}")) {
        if (depth == 0) {
          containers.pollLast();
        } else if (--depth == 0) {
          if (isOwn || containers.stream().anyMatch(ALL_PROJECTS.asMatchPredicate())) {
            blocks.add(new Block(header, script.substring(start, token.start())));
          }
          start = token.end();
        }
      }
    }
    return blocks.stream();
  }
}
