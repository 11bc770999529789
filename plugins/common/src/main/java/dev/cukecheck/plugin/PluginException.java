package dev.cukecheck.plugin;

/** Why a plugin could not start cukecheck, in words for the user. */
public final class PluginException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public PluginException(String message) {
    super(message);
  }

  /** The message ends with the cause, which builds show only on request. */
  public PluginException(String message, Exception cause) {
    super(message + ": " + cause, cause);
  }
}
