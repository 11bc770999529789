package dev.cukecheck.analyzer.frontend.syntax;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/**
 * Calls the functions of tree-sitter's C API by their addresses.
 *
 * <p>The JVM spends milliseconds on linking each signature, so functions share a few. On every
 * 64-bit system a pointer or an integer is passed as one word, and spare words do no harm. The bits
 * of a result beyond its C type are undefined, so callers cut it to that type.
 */
final class TreeSitter {
  /** A {@code TSNode} or a {@code TSTreeCursor}. */
  private static final MemoryLayout STRUCT =
      MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);

  private static final MethodHandle OF_WORDS =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG));
  private static final MethodHandle INT_OF_POINTER = quick(JAVA_INT, JAVA_LONG);
  private static final MethodHandle INT_OF_STRUCT = quick(JAVA_INT, STRUCT);
  private static final MethodHandle STRUCT_OF_POINTER = quick(STRUCT, JAVA_LONG);
  private static final MethodHandle STRUCT_OF_STRUCT = quick(STRUCT, STRUCT);

  private TreeSitter() {}

  /** For functions that return at once, so that the JVM need not prepare to go on without them. */
  private static MethodHandle quick(MemoryLayout result, MemoryLayout argument) {
    return Linker.nativeLinker()
        .downcallHandle(FunctionDescriptor.of(result, argument), Linker.Option.critical(false));
  }

  /** Calls a function that takes up to five pointers and integers, and may take long. */
  static long call(MemorySegment function, long... arguments) {
    long[] words = Arrays.copyOf(arguments, 5);
    try {
      return (long)
          OF_WORDS.invokeExact(function, words[0], words[1], words[2], words[3], words[4]);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static int intOf(MemorySegment function, long pointer) {
    try {
      return (int) INT_OF_POINTER.invokeExact(function, pointer);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static int intOf(MemorySegment function, MemorySegment struct) {
    try {
      return (int) INT_OF_STRUCT.invokeExact(function, struct);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static MemorySegment structOf(MemorySegment function, long pointer, SegmentAllocator result) {
    try {
      return (MemorySegment) STRUCT_OF_POINTER.invokeExact(function, result, pointer);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  static MemorySegment structOf(
      MemorySegment function, MemorySegment struct, SegmentAllocator result) {
    try {
      return (MemorySegment) STRUCT_OF_STRUCT.invokeExact(function, result, struct);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  private static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return new IllegalStateException(failure);
  }
}
