package example;

import io.cucumber.core.cli.Main;
import java.util.ArrayList;
import java.util.List;

/** Runs Cucumber with one sample's glue and no other, because a stream lists every definition. */
public final class RunSample {
  private RunSample() {}

  /** Takes the sample's name, and then Cucumber's own arguments. */
  public static void main(String[] args) {
    var arguments = new ArrayList<>(List.of(args).subList(1, args.length));
    for (Class<?> glue : glueOf(args[0])) {
      arguments.addAll(List.of("--glue-class", glue.getName()));
    }
    Main.main(arguments.toArray(String[]::new));
  }

  private static List<Class<?>> glueOf(String sample) {
    return switch (sample) {
      case "all-statuses", "failedish-combinations" -> List.of(Outcomes.EveryStatus.class);
      case "ambiguous" -> List.of(Outcomes.Ambiguous.class);
      case "attachments" -> List.of(Attachments.OfEveryKind.class);
      case "backgrounds", "rules-backgrounds" ->
          List.of(Arguments.Orders.class, Arguments.ActionAndOutcome.class);
      case "cdata" -> List.of(Arguments.Cdata.class);
      case "data-tables" -> List.of(Arguments.Transposing.class);
      case "data-tables-doc-strings" -> List.of(Arguments.TableAndDocString.class);
      case "data-tables-with-expression" -> List.of(Arguments.StringAndTable.class);
      case "doc-strings" -> List.of(Arguments.DocStrings.class);
      case "doc-strings-with-expression" -> List.of(Arguments.StringAndDocString.class);
      case "examples-tables" -> List.of(Arguments.Cucumbers.class, Arguments.Sharing.class);
      case "examples-tables-attachment" -> List.of(Attachments.Images.class);
      case "examples-tables-undefined", "examples-tables-undefined-multiple" ->
          List.of(Arguments.Cucumbers.class);
      case "global-hooks" ->
          List.of(Hooks.AroundRun.class, Hooks.StepPasses.class, Hooks.StepFails.class);
      case "global-hooks-afterall-error" ->
          List.of(Hooks.FailsAfterRun.class, Hooks.StepPasses.class);
      case "global-hooks-attachments" ->
          List.of(Attachments.InRunHooks.class, Hooks.StepPasses.class);
      case "global-hooks-beforeall-error" ->
          List.of(Hooks.FailsBeforeRun.class, Hooks.StepPasses.class);
      case "hooks" ->
          List.of(Hooks.AroundCases.class, Hooks.StepPasses.class, Hooks.StepFails.class);
      case "hooks-attachment" -> List.of(Attachments.InHooks.class, Hooks.StepPasses.class);
      case "hooks-conditional" -> List.of(Hooks.Conditional.class, Hooks.StepPasses.class);
      case "hooks-named" -> List.of(Hooks.Named.class, Hooks.StepPasses.class);
      case "hooks-skipped" -> List.of(Hooks.Skipping.class, Hooks.StepSkips.class);
      case "hooks-undefined" -> List.of(Hooks.AroundCases.class);
      case "minimal" -> List.of(Arguments.Belly.class);
      case "multiple-features", "multiple-features-reversed" -> List.of(Arguments.Orders.class);
      case "parameter-types" -> List.of(Arguments.Flights.class);
      case "pending" -> List.of(Outcomes.Pends.class, Outcomes.AroundPending.class);
      case "pending-exception" -> List.of(Outcomes.Pends.class);
      case "regular-expression" -> List.of(Arguments.Vegetables.class);
      case "rules" -> List.of(Arguments.Chocolate.class);
      case "skipped" -> List.of(Outcomes.Skips.class, Outcomes.AroundSkipped.class);
      case "skipped-exception" -> List.of(Outcomes.Skips.class);
      case "skipped-failing-hook" -> List.of(Hooks.StepSkips.class, Hooks.FailsAfter.class);
      case "stack-traces" -> List.of(Outcomes.Throws.class);
      case "undefined", "undefined-multiple" -> List.of(Outcomes.AroundUndefined.class);
      case "unknown-parameter-type" -> List.of(Arguments.Airports.class);
      case "unused-steps" -> List.of(Arguments.Unused.class);
      // Without any glue class, Cucumber would load every one on the class path.
      default -> List.of(RunSample.class);
    };
  }
}
