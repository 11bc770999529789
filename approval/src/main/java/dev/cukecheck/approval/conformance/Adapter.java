package dev.cukecheck.approval.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cukecheck.approval.result.SampleError;
import dev.cukecheck.approval.result.SampleError.Kind;
import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Words;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Our side of the protocol of JSON lines. One process answers all requests, until it breaks the
 * protocol; the next request then starts another.
 */
final class Adapter implements AutoCloseable {
  private static final Set<String> OUTCOMES = Set.of("result", "error", "unsupported");
  private static final int SHOWN = 100;

  private final ProfileCommand command;
  private final Duration timeout;
  private @Nullable AdapterProcess running;
  private int lastId;

  Adapter(ProfileCommand command, Duration timeout) {
    this.command = command;
    this.timeout = timeout;
  }

  /** The request as it is sent, under an id that no other has. */
  ObjectNode numbered(ObjectNode request) {
    lastId++;
    return request.objectNode().put("id", lastId).setAll(request);
  }

  /** The answer without its id: an object with either a {@code result} or an {@code error}. */
  ObjectNode ask(ObjectNode numbered) throws NoAnswerException, IOException, InterruptedException {
    ObjectNode answer = exchange(running == null ? start() : running, numbered);
    if (answer.has("unsupported")) {
      String why = Words.shorten(answer.path("unsupported").asString(""), SHOWN);
      throw new NoAnswerException(
          new SampleError(Kind.REFUSED, "it does not support this: " + why, ""));
    }
    return answer;
  }

  /** An adapter that cannot answer at all stops the run: that says nothing about any sample. */
  private AdapterProcess start() throws IOException, InterruptedException {
    var process = new AdapterProcess(command);
    running = process;
    ObjectNode hello = JsonNodeFactory.instance.objectNode().put("id", 0).put("operation", "hello");
    try {
      exchange(process, hello);
      return process;
    } catch (NoAnswerException e) {
      SampleError error = e.error();
      throw new CannotCheckException(
          "the adapter did not answer its first request, %s: %s%s\n%s"
              .formatted(
                  hello,
                  error.message(),
                  error.kind() == Kind.HANG ? "; does it flush its output after each line?" : "",
                  error.stderr())
              .strip(),
          e);
    }
  }

  private ObjectNode exchange(AdapterProcess process, ObjectNode request)
      throws NoAnswerException, IOException, InterruptedException {
    try {
      return answerIn(process.exchange(request.toString(), timeout), request, process);
    } catch (NoAnswerException | InterruptedException e) {
      running = null;
      process.close();
      throw e;
    }
  }

  private static ObjectNode answerIn(byte[] line, ObjectNode request, AdapterProcess process)
      throws NoAnswerException, IOException {
    String shown = Words.shorten(new String(line, UTF_8).strip(), SHOWN);
    if (!(parsed(line) instanceof ObjectNode answer)) {
      throw process.failure(
          Kind.GARBAGE, "it wrote a line that is no JSON object in UTF-8: " + shown);
    }
    JsonNode id = answer.path("id");
    if (!id.isNumber() || id.numberValue().doubleValue() != request.path("id").doubleValue()) {
      throw process.failure(
          Kind.GARBAGE,
          "its answer does not have the id of request %s: %s".formatted(request.path("id"), shown));
    }
    answer.retain(OUTCOMES).removeNulls();
    if (answer.size() != 1) {
      throw process.failure(
          Kind.GARBAGE,
          "its answer must have one of `result`, `error` and `unsupported`: " + shown);
    }
    return answer;
  }

  private static @Nullable JsonNode parsed(byte[] line) {
    try {
      return JsonMapper.shared().readTree(line);
    } catch (JacksonException _) {
      return null;
    }
  }

  @Override
  public void close() {
    if (running != null) {
      running.letFinish();
      running.close();
      running = null;
    }
  }
}
