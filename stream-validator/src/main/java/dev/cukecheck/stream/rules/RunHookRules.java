package dev.cukecheck.stream.rules;

import dev.cukecheck.stream.rules.Declared.Kind;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Hooks of the whole run. */
final class RunHookRules {
  private final StreamFaults faults;
  private final IdRules ids;
  private final TimeRules time;
  private final RunRules run;
  private final Set<StartedRunHook> open = new LinkedHashSet<>();
  private final Map<String, Integer> firstAttemptOfWorker = new HashMap<>();
  private final Map<String, Integer> firstAfterHookOfWorker = new HashMap<>();

  RunHookRules(StreamFaults faults, IdRules ids, TimeRules time, RunRules run) {
    this.faults = faults;
    this.ids = ids;
    this.time = time;
    this.run = run;
  }

  void started(EnvelopeField message) {
    var started = new StartedRunHook(message.line(), time.stamp(message));
    ids.declare(message.get("id"), started);
    open.add(started);
    ids.resolve(message.get("testRunStartedId"), Kind.TEST_RUN);
    EnvelopeField hookId = message.get("hookId");
    if (!(ids.resolve(hookId, Kind.HOOK) instanceof KnownHook hook)) {
      return;
    }
    String worker = message.get("workerId").textOrEmpty();
    Integer attempt = firstAttemptOfWorker.get(worker);
    if (hook.isForCasesOrSteps()) {
      faults.reportFirstOf(
          hook.line,
          StreamFault.of(
                  StreamRule.HOOK_TYPE_FITS,
                  hookId,
                  "a hook of type " + hook.type + " is started as a run hook")
              .against(hook.line, "the hook"));
    } else if (hook.isAfterRun()) {
      firstAfterHookOfWorker.putIfAbsent(worker, message.line());
    } else if (hook.isBeforeRun() && attempt != null) {
      faults.report(
          StreamFault.of(
                  StreamRule.RUN_HOOK_ORDER,
                  message,
                  "a BEFORE_TEST_RUN hook starts after an attempt on its worker")
              .against(attempt, "the attempt"));
    }
  }

  void attemptStarted(EnvelopeField message) {
    String worker = message.get("workerId").textOrEmpty();
    firstAttemptOfWorker.putIfAbsent(worker, message.line());
    Integer hook = firstAfterHookOfWorker.remove(worker);
    if (hook != null) {
      faults.report(
          StreamFault.of(
                  StreamRule.RUN_HOOK_ORDER,
                  message,
                  "the attempt starts after an AFTER_TEST_RUN hook on its worker")
              .against(hook, "the hook"));
    }
  }

  void finished(EnvelopeField message) {
    LineTimestamp finish = time.stamp(message);
    EnvelopeField result = message.get("result");
    time.duration(result);
    run.hookResult(result.get("status"));
    if (!(ids.resolve(message.get("testRunHookStartedId"), Kind.STARTED_RUN_HOOK)
        instanceof StartedRunHook hook)) {
      forgetOpenHooks();
    } else if (hook.finishedAt > 0) {
      faults.report(
          StreamFault.of(
                  StreamRule.RUN_HOOK_LIFECYCLE, message, "the run hook finishes a second time")
              .against(hook.finishedAt, "its first finish"));
      forgetOpenHooks();
    } else {
      hook.finishedAt = message.line();
      open.remove(hook);
      time.finishesAfterStart("run hook", hook.start, finish, message);
    }
  }

  /** A finish that went astray may have been meant for any of them. */
  private void forgetOpenHooks() {
    open.clear();
  }

  void finish() {
    for (StartedRunHook hook : open) {
      if (!hook.unjudged) {
        faults.reportAbsence(
            StreamFault.of(
                StreamRule.RUN_HOOK_LIFECYCLE,
                hook.line,
                "$.testRunHookStarted",
                "the run hook never finishes"));
      }
    }
  }
}
