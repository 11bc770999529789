package dev.cukecheck.diagnostics;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.util.Collections;
import java.util.stream.LongStream;

/** The few services of Windows that the JDK does not offer. */
public final class Windows {
  public static final boolean IS_HOST = File.separatorChar == '\\';

  private Windows() {}

  /**
   * Calls a function of kernel32. Each number, handle or address fills one register, so all are
   * passed as longs; the caller casts a result of 32 bits to int.
   */
  public static long call(String function, long... arguments) {
    var layouts = Collections.nCopies(arguments.length, JAVA_LONG).toArray(MemoryLayout[]::new);
    try {
      return (long)
          Linker.nativeLinker()
              .downcallHandle(
                  SymbolLookup.libraryLookup("kernel32", Arena.global()).findOrThrow(function),
                  FunctionDescriptor.of(JAVA_LONG, layouts))
              .invokeWithArguments(LongStream.of(arguments).boxed().toList());
    } catch (Throwable e) {
      throw new IllegalStateException("cannot call " + function, e);
    }
  }
}
