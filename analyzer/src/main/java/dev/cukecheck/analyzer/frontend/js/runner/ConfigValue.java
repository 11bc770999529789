package dev.cukecheck.analyzer.frontend.js.runner;

import dev.cukecheck.analyzer.frontend.js.eval.ConfigModule;
import dev.cukecheck.analyzer.suite.PartialText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value from a configuration, whether that was JSON, YAML or a module. */
record ConfigValue(@Nullable Object value) {
  static final ConfigValue ABSENT = new ConfigValue(null);

  ConfigValue get(String key) {
    return value instanceof Map<?, ?> map
        ? new ConfigValue(map.get(key))
        : isUnknown() ? this : ABSENT;
  }

  /** The first of these members that is there. */
  ConfigValue first(String... keys) {
    return Stream.of(keys).map(this::get).reduce(ABSENT, ConfigValue::or);
  }

  ConfigValue or(ConfigValue fallback) {
    return isAbsent() ? fallback : this;
  }

  boolean isAbsent() {
    return value == null;
  }

  boolean isUnknown() {
    return ConfigModule.UNKNOWN.equals(value);
  }

  boolean isObject() {
    return value instanceof Map<?, ?>;
  }

  /** Whether it is sure not to have a member. */
  boolean lacks(String key) {
    return isObject() && get(key).isAbsent() && get(ConfigModule.MORE).isAbsent();
  }

  boolean isTrue() {
    return Boolean.TRUE.equals(value);
  }

  List<String> keys() {
    return value instanceof Map<?, ?> map
        ? map.keySet().stream()
            .map(String::valueOf)
            .filter(key -> !key.equals(ConfigModule.MORE))
            .toList()
        : List.of();
  }

  /** The value, if it is a text that is wholly known. */
  Optional<String> text() {
    return value instanceof String text ? Optional.of(text) : Optional.empty();
  }

  /** A text, or the texts in a list at any depth, with holes for what is unknown. */
  List<String> texts() {
    return switch (value) {
      case String text -> List.of(text);
      case PartialText text -> List.of(text.marked());
      case List<?> items ->
          items.stream().flatMap(item -> new ConfigValue(item).texts().stream()).toList();
      case null, default -> isUnknown() ? List.of(PartialText.HOLE) : List.of();
    };
  }

  /** The texts as path patterns, with the backslashes of Windows as the separators they are. */
  List<String> paths() {
    return texts().stream().map(pattern -> pattern.replace('\\', '/')).toList();
  }

  /** The objects in a list. */
  Stream<ConfigValue> objects() {
    return value instanceof List<?> items
        ? items.stream().map(ConfigValue::new).filter(ConfigValue::isObject)
        : Stream.empty();
  }

  /** Both values merged at every depth; the later one wins. */
  ConfigValue merge(ConfigValue later) {
    if (!isObject() || !later.isObject()) {
      return later.or(this);
    }
    var merged = new LinkedHashMap<String, @Nullable Object>();
    keys().forEach(key -> merged.put(key, get(key).value));
    later.keys().forEach(key -> merged.put(key, get(key).merge(later.get(key)).value));
    return new ConfigValue(merged);
  }
}
