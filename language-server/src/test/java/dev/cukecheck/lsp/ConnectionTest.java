package dev.cukecheck.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConnectionTest {
  private static final String INITIALIZE = request(1, "initialize", "{'capabilities': {}}");
  private static final String EXIT = "{'jsonrpc': '2.0', 'method': 'exit'}";

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final List<String> complaints = new CopyOnWriteArrayList<>();

  @Test
  void answersMalformedRequestsWithErrorsAndGoesOn() {
    boolean clean =
        serve(
            request(0, "workspace/symbol", "{'query': ''}"),
            INITIALIZE,
            "{'jsonrpc': '2.0', 'id': 2, 'method': ",
            "not JSON",
            "[]",
            "null",
            request(3, "no/such", "{}"),
            request(4, "textDocument/hover", "{}"),
            request(5, "textDocument/hover", "{'textDocument': 7, 'position': 'here'}"),
            request(6, "textDocument/hover", "null"),
            request(
                7,
                "textDocument/definition",
                "{'textDocument': {'uri': '%%:'}, 'position': {'line': -1, 'character': 9}}"),
            "{'jsonrpc': '2.0', 'method': 'textDocument/didOpen', 'params': {}}",
            request(8, "shutdown", "null"),
            EXIT);

    assertThat(clean).isTrue();
    assertThat(out.toString(UTF_8).replace('"', '\''))
        .contains(
            "'id':0,'error':{'code':-32002",
            "'id':3,'error':{'code':-32601",
            "'id':4,'error':{'code':-32600",
            "'id':5,'error'",
            "'id':6,'error':{'code':-32602",
            "'id':7,'result':[]",
            "'id':8,'result':null")
        .doesNotContain("\\tat ", "stackTrace");
    assertThat(complaints).isNotEmpty().allMatch(line -> line.lines().count() == 1);
  }

  @Test
  void endsWhenTheEditorGoesAway() {
    assertThat(serve(INITIALIZE)).isFalse();
    assertThat(out.toString(UTF_8)).contains("\"positionEncoding\":\"utf-16\"");
  }

  private boolean serve(String... messages) {
    String framed =
        Stream.of(messages)
            .map(one -> "Content-Length: " + one.length() + "\r\n\r\n" + one.replace('\'', '"'))
            .collect(joining());
    return Connection.serve(new ByteArrayInputStream(framed.getBytes(UTF_8)), out, complaints::add);
  }

  private static String request(int id, String method, String params) {
    return "{'jsonrpc': '2.0', 'id': %s, 'method': '%s', 'params': %s}"
        .formatted(id, method, params);
  }
}
