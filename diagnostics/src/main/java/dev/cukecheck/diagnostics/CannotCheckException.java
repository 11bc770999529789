package dev.cukecheck.diagnostics;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Input or surroundings that stop a check. The message is whole, and written for the user. */
public class CannotCheckException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public CannotCheckException(String message) {
    super(message);
  }

  public CannotCheckException(String message, Throwable cause) {
    super(message, cause);
  }

  public static CannotCheckException reading(Object path, IOException cause) {
    return new CannotCheckException("cannot read " + path + ": " + reason(cause), cause);
  }

  public static CannotCheckException writing(Object path, IOException cause) {
    return new CannotCheckException("cannot write " + path + ": " + reason(cause), cause);
  }

  /** Why an I/O operation failed, in words; the JDK often gives only the path. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case NotDirectoryException _, FileAlreadyExistsException _ ->
          "a file stands where a folder is needed";
      case FileSystemLoopException e -> "the link " + e.getFile() + " leads in a circle";
      case CharacterCodingException _ -> "it is not UTF-8 text";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }
}
