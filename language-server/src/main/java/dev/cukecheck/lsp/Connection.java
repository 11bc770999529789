package dev.cukecheck.lsp;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.MessageIssue;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.eclipse.lsp4j.services.LanguageClient;

/** Speaks the Language Server Protocol on a pair of streams. */
public final class Connection {
  /** Held here, since a logger that nobody holds forgets its settings. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("org.eclipse.lsp4j");

  private Connection() {}

  /**
   * Serves one editor until it says to exit, or goes away.
   *
   * @param complain takes a line for each message that could not be understood
   * @return whether the editor asked for a shutdown first, as it should
   */
  public static boolean serve(InputStream in, OutputStream out, Consumer<String> complain) {
    try (var server = new Server()) {
      return serve(server, in, out, complain);
    }
  }

  static boolean serve(Server server, InputStream in, OutputStream out, Consumer<String> complain) {
    Handler log = new OneLineLog(complain);
    LIBRARY_LOG.setUseParentHandlers(false);
    LIBRARY_LOG.addHandler(log);
    try {
      Launcher<LanguageClient> launcher =
          new Launcher.Builder<LanguageClient>()
              .setLocalService(server)
              .setRemoteInterface(LanguageClient.class)
              .setInput(new BufferedInputStream(in))
              .setOutput(new BufferedOutputStream(out))
              .setExecutorService(server.threads)
              .setExceptionHandler(Failures::response)
              .wrapMessages(Connection::checkIncoming)
              .create();
      server.connect(launcher.getRemoteProxy());
      Future<?> listening = launcher.startListening();
      server.threads.execute(
          () -> {
            try {
              listening.get();
            } catch (ExecutionException | InterruptedException e) {
              complain.accept(Failures.describe(e));
            }
            server.exit();
          });
      return server.ended.join();
    } finally {
      LIBRARY_LOG.removeHandler(log);
    }
  }

  /** Refuses a message that lacks a required field. Checking our own too would only cost time. */
  private static MessageConsumer checkIncoming(MessageConsumer next) {
    if (!(next instanceof RemoteEndpoint)) {
      return next;
    }
    return new ReflectiveMessageValidator(
        message -> {
          if (message instanceof RequestMessage request
              && request.getParams() == null
              && request.getMethod().matches("initialize|(textDocument|workspace|codeAction)/.*")) {
            int code = ResponseErrorCode.InvalidParams.getValue();
            throw new MessageIssueException(request, new MessageIssue("`params` is missing", code));
          }
          next.consume(message);
        });
  }

  private static final class OneLineLog extends Handler {
    private final Consumer<String> out;

    OneLineLog(Consumer<String> out) {
      this.out = out;
    }

    @Override
    public void publish(LogRecord entry) {
      String message = String.valueOf(entry.getMessage()).lines().findFirst().orElse("");
      // It is no fault to cancel a request that has just been answered.
      if (entry.getLevel().intValue() >= Level.WARNING.intValue()
          && !message.startsWith("Unmatched cancel")) {
        out.accept(message);
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
