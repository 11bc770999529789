package dev.cukecheck.analyzer.config;

import dev.cukecheck.diagnostics.CannotCheckException;
import dev.cukecheck.diagnostics.Spelling;
import dev.cukecheck.diagnostics.Words;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value from a JSON file or a flag that knows where it stands, so that a complaint can say so.
 *
 * @param file empty for a flag
 * @param name the way to the value, such as {@code suppressions[0].rule}, or the flag
 * @param value a map or list of fields, a string, a {@link BigDecimal}, a boolean or null
 */
public record Field(String file, int line, String name, @Nullable Object value) {

  /** The value of a flag: a string, number or boolean, or a list or map of strings. */
  static Field ofFlag(String flag, Object value) {
    return new Field(
        "",
        0,
        flag,
        switch (value) {
          case List<?> items -> items.stream().map(item -> ofFlag(flag, item)).toList();
          case Map<?, ?> members -> {
            var fields = new LinkedHashMap<Object, Field>();
            members.forEach((key, member) -> fields.put(key, ofFlag(flag, member)));
            yield fields;
          }
          case Double number when !Double.isFinite(number) -> number.toString();
          case Number number -> new BigDecimal(number.toString().replaceFirst("\\.0$", ""));
          default -> value;
        });
  }

  public CannotCheckException invalid(String complaint) {
    String place = file.isEmpty() ? "" : file + ":" + line + ": ";
    return new CannotCheckException(place + (name.isEmpty() ? "" : name + ": ") + complaint);
  }

  public String text() {
    return as(String.class, "a string");
  }

  String filledText() {
    if (text().isBlank()) {
      throw invalid("must not be empty");
    }
    return text();
  }

  /** An absolute path, where a relative one starts at the root. */
  Path path(Path root) {
    return resolve(root.toAbsolutePath(), text()).normalize();
  }

  /** The path that this field, or a part of it, spells. */
  Path resolve(Path folder, String written) {
    try {
      return folder.resolve(written);
    } catch (InvalidPathException e) {
      throw invalid("not a path: " + e.getReason());
    }
  }

  boolean flag() {
    return as(Boolean.class, "true or false, without quotes");
  }

  BigDecimal number(String min, String max) {
    if (value instanceof BigDecimal number
        && number.compareTo(new BigDecimal(min)) >= 0
        && number.compareTo(new BigDecimal(max)) <= 0) {
      return number;
    }
    throw invalid("expected a number from " + min + " to " + max);
  }

  int count(int max) {
    BigDecimal number = number("1", String.valueOf(max));
    if (number.stripTrailingZeros().scale() > 0) {
      throw invalid("expected a whole number");
    }
    return number.intValue();
  }

  /** The version of a file's format, which this release must know. */
  public int version(int newest) {
    BigDecimal number = as(BigDecimal.class, "the number " + newest + ", without quotes");
    if (number.compareTo(BigDecimal.valueOf(newest)) > 0) {
      throw invalid(
          "this release reads up to version " + newest + "; a later one needs a newer cukecheck");
    }
    return count(newest);
  }

  public <T> List<T> list(Function<Field, T> reader) {
    List<?> items = as(List.class, "a list, such as [\"…\"]");
    return items.stream().map(Field.class::cast).map(reader).toList();
  }

  /** The items of a member; none if it is absent. */
  public <T> List<T> list(String key, Function<Field, T> reader) {
    return optional(key).map(member -> member.list(reader)).orElse(List.of());
  }

  /** An object's members, each as the reader reads it. */
  <T> Map<String, T> map(Function<Field, T> reader) {
    var values = new LinkedHashMap<String, T>();
    members().forEach((key, member) -> values.put(key, reader.apply(member)));
    return values;
  }

  /** An object's members, but for those that are null, which count as absent. */
  public Map<String, Field> members() {
    Map<?, ?> members = as(Map.class, "an object");
    var present = new LinkedHashMap<String, Field>();
    members.forEach(
        (key, member) -> {
          if (member instanceof Field field && field.value() != null) {
            present.put(String.valueOf(key), field);
          }
        });
    return present;
  }

  /** The same, where any other key than these is a mistake. */
  public Map<String, Field> members(Collection<String> keys) {
    Map<String, Field> members = members();
    members.forEach(
        (key, member) -> {
          if (!keys.contains(key)) {
            throw new Field(file, member.line(), name, null)
                .invalid(Spelling.unknown("key", key, keys));
          }
        });
    return members;
  }

  /** A member's text in Unicode's composed form; empty if the member is absent. */
  String optionalText(String key) {
    return optional(key).map(Field::filledText).map(Words::composed).orElse("");
  }

  public Optional<Field> optional(String key) {
    return Optional.ofNullable(members().get(key));
  }

  public Field required(String key) {
    return optional(key).orElseThrow(() -> invalid("`" + key + "` is missing"));
  }

  private <T> T as(Class<T> type, String expected) {
    if (value == null || !type.isInstance(value)) {
      throw invalid("expected " + expected);
    }
    return type.cast(value);
  }
}
