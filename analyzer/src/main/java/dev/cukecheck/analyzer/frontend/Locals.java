package dev.cukecheck.analyzer.frontend;

import dev.cukecheck.analyzer.suite.Code;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parameters and variables in sight while one handler is lowered to {@link Code}. */
public final class Locals {
  private final Deque<Map<String, Code>> blocks = new ArrayDeque<>();
  private int declared;

  /** Lowers a function or block, whose declarations end with it. */
  public <T> T inBlock(Supplier<T> lowering) {
    blocks.push(new HashMap<>());
    T lowered = lowering.get();
    blocks.pop();
    return lowered;
  }

  /** Declares a name in the innermost block, where it hides any outer one. Twice is once. */
  public Code declare(String name) {
    return blocks.element().computeIfAbsent(name, _ -> unnamed());
  }

  /** A local that the source gives no name, such as a parameter that is destructured. */
  public Code.Local unnamed() {
    return new Code.Local(declared++);
  }

  /** Lets a name in the innermost block stand for other code. */
  public void alias(String name, Code meaning) {
    blocks.element().put(name, meaning);
  }

  /** What a name stands for, or null for one from outside the handler. */
  public @Nullable Code find(String name) {
    for (Map<String, Code> block : blocks) {
      Code meaning = block.get(name);
      if (meaning != null) {
        return meaning;
      }
    }
    return null;
  }
}
