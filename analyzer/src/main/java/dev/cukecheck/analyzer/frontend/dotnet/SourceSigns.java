package dev.cukecheck.analyzer.frontend.dotnet;

import dev.cukecheck.analyzer.source.SourceText;
import dev.cukecheck.analyzer.source.Workspace;
import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/**
 * What a C# file's text shows, without parsing it.
 *
 * @param loadsBindings whether it may give the runner bindings that no configuration names
 * @param unreadable why its text can't be had; empty if it can
 */
record SourceSigns(
    boolean hasBinding,
    boolean hasSteps,
    boolean hasHooks,
    boolean namesReqnroll,
    boolean namesSpecFlow,
    boolean loadsBindings,
    String unreadable) {
  static final Pattern BINDING = attribute("Binding");
  static final Pattern STEP = attribute("Given|When|Then|StepDefinition");
  private static final Pattern HOOK = attribute("(?:Before|After)\\w*|StepArgumentTransformation");

  private static Pattern attribute(String names) {
    return Pattern.compile(
        "[\\[,]\\s*+(?:\\w++\\.){0,3}(?:" + names + ")(?:Attribute)?(?=\\(|\\s*+[],])");
  }

  static SourceSigns of(Workspace workspace, String path) {
    try {
      return workspace.parsed(
          SourceSigns.class,
          path,
          workspace.contentKey(path),
          () -> ofText(workspace.text(path), path));
    } catch (CannotCheckException e) {
      return new SourceSigns(
          false, false, false, false, false, false, String.valueOf(e.getMessage()));
    }
  }

  private static SourceSigns ofText(String stored, String path) {
    boolean wide = SourceText.of(stored).isUtf16();
    String text = wide ? stored.replace("\0", "") : stored;
    boolean binding =
        text.contains("Binding")
            && BINDING
                .matcher(text)
                .results()
                .anyMatch(found -> found.group().startsWith("[") || text.contains("Scope"));
    boolean steps =
        Strings.CS.containsAny(text, "Given", "When", "Then", "StepDefinition")
            && STEP.matcher(text).find();
    return new SourceSigns(
        binding,
        steps,
        binding && HOOK.matcher(text).find(),
        text.contains("using Reqnroll") || text.contains("[Reqnroll."),
        text.contains("TechTalk.SpecFlow"),
        Strings.CS.containsAny(
            text,
            "AdditionalStepAssemblies.Add",
            "BuildBindingsFromAssembly(",
            "RegisterStepDefinitionBinding("),
        wide && (binding || steps) ? path + ":1: the file is UTF-16; save it as UTF-8" : "");
  }

  /** Other runners have attributes of the same names. */
  boolean showsGlue() {
    return hasBinding || (hasSteps && (namesReqnroll || namesSpecFlow));
  }

  /** A binding class without hooks may have its steps under attributes of its own. */
  boolean definesSteps() {
    return hasSteps || (hasBinding && !hasHooks);
  }
}
