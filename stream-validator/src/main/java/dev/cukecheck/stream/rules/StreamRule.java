package dev.cukecheck.stream.rules;

import static dev.cukecheck.diagnostics.Severity.ERROR;
import static dev.cukecheck.diagnostics.Severity.WARNING;

import dev.cukecheck.diagnostics.Severity;
import java.util.Locale;

/** Every rule that a stream is held to. */
public enum StreamRule {
  LINE_IS_JSON(ERROR, "A line is blank or holds a single JSON object."),
  ONE_MESSAGE_PER_ENVELOPE(ERROR, "An envelope wraps one message, no more and no fewer."),
  META_ONCE(ERROR, "The stream has a single meta."),
  META_FIRST(WARNING, "No message comes before meta."),
  PROTOCOL_VERSION_KNOWN(WARNING, "The declared protocol version has a bundled schema."),
  PROTOCOL_VERSION_DEMANDED(ERROR, "The stream declares the protocol version that was asked for."),
  SCHEMA_VALID(ERROR, "The JSON Schema of the declared version accepts every envelope."),
  ID_UNIQUE(ERROR, "An id belongs to one thing only."),
  REFERENCE_RESOLVES(ERROR, "A referenced id is declared, and as the kind of thing that is meant."),
  REFERENCE_ORDER(ERROR, "An id is declared before it is used."),
  DOCUMENT_HAS_SOURCE(WARNING, "The text that a document was parsed from is in the stream."),
  DOCUMENT_MATCHES_SOURCE(ERROR, "A document says what its source says."),
  PICKLE_MATCHES_DOCUMENT(ERROR, "A pickle is what its document compiles to."),
  TEST_CASE_MATCHES_PICKLE(
      ERROR, "A test case has all its pickle's steps, in order, and no others."),
  TEST_STEP_KIND(ERROR, "A test step stands for a hook or a pickle step, and not both."),
  DEFINITIONS_PUBLISHED(WARNING, "A run of pickle steps publishes its step definitions."),
  MATCH_LISTS_COUNT(ERROR, "A test step has as many argument lists as definitions."),
  STATUS_MATCHES_DEFINITIONS(
      ERROR, "A step's status is possible with the number of its definitions."),
  MATCH_ARGUMENT_OFFSET(ERROR, "An argument stands in the step's text where it is said to."),
  DEFINITION_MATCHES_STEP(WARNING, "A step's definitions match its text."),
  SUGGESTION_FOR_UNDEFINED(ERROR, "Snippets are suggested only for steps without a definition."),
  HOOK_TYPE_FITS(ERROR, "A hook runs where its type says."),
  HOOK_TAGS_MATCH(ERROR, "A tagged hook runs only for pickles that its expression selects."),
  RUN_HOOK_AS_STEP(WARNING, "A hook of the whole run is no step of a test case."),
  RUN_HOOK_LIFECYCLE(ERROR, "A run hook that starts has a single finish."),
  RUN_HOOK_ORDER(WARNING, "A worker's run hooks enclose its attempts."),
  ATTEMPT_NUMBER(ERROR, "Attempts are numbered from zero, without gaps."),
  ATTEMPT_LIFECYCLE(ERROR, "An attempt has a single finish, and a retry waits for it."),
  RETRY_FLAG(ERROR, "willBeRetried tells the truth."),
  RETRY_AFTER_FAILURE(WARNING, "Only an attempt that failed is retried."),
  TEST_CASE_EXECUTED(WARNING, "No test case goes without an attempt."),
  STEP_LIFECYCLE(
      ERROR, "A step has one start and then one finish, inside an attempt of its test case."),
  STEP_ORDER(ERROR, "Steps run one at a time, in the order of their test case."),
  STEPS_COMPLETE(ERROR, "An attempt leaves out no step, even one that it skips."),
  SKIP_AFTER_FAILURE(WARNING, "Once a step has not passed, no later pickle step is executed."),
  ATTACHMENT_TARGET(ERROR, "An attachment goes to one step or run hook, while that is running."),
  ATTACHMENT_HAS_OWNER(WARNING, "An attachment says which step or run hook made it."),
  ATTACHMENT_BASE64(ERROR, "A body that claims to be Base64 is."),
  EXTERNAL_ATTACHMENT_URL(ERROR, "An external attachment says where it is."),
  TIME_RANGE(ERROR, "Nanoseconds stay within one second, and durations are not negative."),
  FINISH_AFTER_START(ERROR, "Nothing finishes at an earlier time than it started."),
  TIME_IN_ATTEMPT(WARNING, "Time does not go back within an attempt."),
  RUN_ONCE(ERROR, "A stream holds one run."),
  RUN_COMPLETE(ERROR, "The run has a start and a finish, unless a parse error prevented it."),
  INSIDE_RUN(ERROR, "Nothing is executed before the run starts or after it finishes."),
  RUN_SUCCESS(ERROR, "A run with a failure does not claim success."),
  RUN_SUCCESS_STRICT(WARNING, "A run with an undefined or pending step does not claim success."),
  RUN_FAILURE_EXPLAINED(WARNING, "The stream shows why a run failed.");

  private final Severity severity;
  private final String summary;

  StreamRule(Severity severity, String summary) {
    this.severity = severity;
    this.summary = summary;
  }

  /** The name in reports, such as {@code meta-once}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Severity severity() {
    return severity;
  }

  public String summary() {
    return summary;
  }
}
