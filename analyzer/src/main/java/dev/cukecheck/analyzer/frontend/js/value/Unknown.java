package dev.cukecheck.analyzer.frontend.js.value;

import java.util.List;
import java.util.stream.Stream;

/**
 * A value that only running the code would give.
 *
 * @param module the specifier of the unread module that it comes from; else empty
 * @param path the names through which it was reached, such as an export and its members
 * @param argument the position of the deferred function's argument that it is; else -1
 */
public record Unknown(String module, List<String> path, int argument) implements Value {
  public static final Unknown ANY = new Unknown("", List.of(), -1);

  /** In an array or among arguments: any number of unknown values. */
  public static final Unknown REST = new Unknown("", List.of(), -2);

  private static final int MAX_PATH = 8;

  public static Unknown ofModule(String specifier) {
    return new Unknown(specifier, List.of(), -1);
  }

  public static Unknown ofArgument(int position) {
    return new Unknown("", List.of(), position);
  }

  public Unknown member(String name) {
    return path.size() == MAX_PATH
        ? ANY.member(name)
        : new Unknown(module, Stream.concat(path.stream(), Stream.of(name)).toList(), -1);
  }

  /** The last name through which it was reached; else empty. */
  public String name() {
    return path.isEmpty() ? "" : path.getLast();
  }
}
