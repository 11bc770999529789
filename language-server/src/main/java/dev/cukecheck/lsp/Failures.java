package dev.cukecheck.lsp;

import dev.cukecheck.diagnostics.CannotCheckException;
import java.util.concurrent.CancellationException;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Turns what was thrown into a message or a response, never a stack trace. */
final class Failures {
  private Failures() {}

  static String describe(Throwable failure) {
    return switch (failure) {
      case CannotCheckException e -> String.valueOf(e.getMessage());
      case OutOfMemoryError _ -> "out of memory; allow more with CUKECHECK_JAVA_OPTS=-Xmx4g";
      default -> "a fault in cukecheck itself: " + failure;
    };
  }

  static ResponseError response(Throwable thrown) {
    Throwable failure = thrown;
    // The protocol's library wraps what a method throws, in several layers.
    while (failure.getCause() != null
        && !(failure instanceof ResponseErrorException
            || failure instanceof CannotCheckException)) {
      failure = failure.getCause();
    }
    return switch (failure) {
      case ResponseErrorException e -> e.getResponseError();
      case CancellationException _ ->
          new ResponseError(ResponseErrorCode.ContentModified, "the files have changed", null);
      case CannotCheckException _ ->
          new ResponseError(ResponseErrorCode.RequestFailed, describe(failure), null);
      default -> new ResponseError(ResponseErrorCode.InternalError, describe(failure), null);
    };
  }
}
