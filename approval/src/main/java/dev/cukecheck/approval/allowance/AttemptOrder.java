package dev.cukecheck.approval.allowance;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.cukecheck.approval.comparison.Message;
import dev.cukecheck.approval.comparison.WorkingStream;
import dev.cukecheck.kit.Purpose;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How the attempts of different test cases follow or overlap each other. */
final class AttemptOrder implements Allowance {
  @Override
  public String name() {
    return "attempt-order";
  }

  @Override
  public void normalize(WorkingStream stream) {
    var attempts = new HashMap<String, Attempt>();
    var spans = new HashMap<String, Lines>();
    for (Message message : stream.messages()) {
      boolean starts = message.is("testCaseStarted");
      if (starts) {
        attempts.put(
            message.written("id"),
            new Attempt(
                List.of("test case " + message.written("testCaseId")),
                message.written("workerId")));
      }
      Attempt attempt = attempts.get(message.written(starts ? "id" : "testCaseStartedId"));
      if (attempt != null) {
        message.moveToLanes(
            starts && stream.mustShow(Purpose.ORDER)
                ? List.of(attempt.lanes().getFirst(), "attempts")
                : attempt.lanes());
        var here = new Lines(message.line(), message.line());
        spans.merge("", here, Lines::through);
        spans.merge(attempt.worker(), here, Lines::through);
      }
    }
    // A suggestion names a pickle step, not an attempt.
    stream.ofType("suggestion").forEach(Message::forgiveOrder);
    noteMisplacedRunHooks(stream, spans);
  }

  /** The one lane of its test case, and its worker. */
  private record Attempt(List<String> lanes, String worker) {}

  /** The first and last line of a worker's attempts; under the empty name, of all attempts. */
  private record Lines(int first, int last) {
    Lines through(Lines later) {
      return new Lines(first, later.last);
    }
  }

  /** Attempts may move among themselves, but not past a run hook. */
  private static void noteMisplacedRunHooks(WorkingStream stream, Map<String, Lines> spans) {
    var hookTypes = new HashMap<String, String>();
    stream.ofType("hook").forEach(hook -> hookTypes.put(hook.written("id"), hook.written("type")));
    var finishLines = new HashMap<String, Integer>();
    stream
        .ofType("testRunHookFinished")
        .forEach(each -> finishLines.put(each.written("testRunHookStartedId"), each.line()));
    List<Message> runs = stream.ofType("testRunHookStarted");
    Map<String, Long> runsByHook =
        runs.stream().collect(groupingBy(each -> each.written("hookId"), counting()));
    for (Message started : runs) {
      // A hook that runs once is for all workers, whichever thread it runs on.
      boolean perWorker = runsByHook.getOrDefault(started.written("hookId"), 0L) > 1;
      Lines attempts = spans.get(perWorker ? started.written("workerId") : "");
      if (attempts == null) {
        continue;
      }
      String type = hookTypes.getOrDefault(started.written("hookId"), "");
      if (type.equals("BEFORE_TEST_RUN")
          && finishLines.getOrDefault(started.written("id"), 0) > attempts.first()) {
        started.notePosition("finishes after an attempt has started");
      } else if (type.equals("AFTER_TEST_RUN") && started.line() < attempts.last()) {
        started.notePosition("starts before the last attempt has finished");
      }
    }
  }
}
