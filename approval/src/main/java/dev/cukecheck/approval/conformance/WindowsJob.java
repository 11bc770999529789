package dev.cukecheck.approval.conformance;

import static dev.cukecheck.diagnostics.Windows.call;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.atomic.AtomicLong;

/**
 * What Windows has for a process group. It holds a process and all that this starts, orphans
 * included, and ends them when it is closed, or when this JVM ends in any way.
 */
final class WindowsJob {
  private static final int EXTENDED_LIMITS = 9;
  private static final int EXTENDED_LIMITS_BYTES = 144;
  private static final int LIMIT_FLAGS_OFFSET = 16;
  private static final int KILL_ON_CLOSE = 0x2000;
  private static final int MAY_SET_QUOTA_AND_TERMINATE = 0x101;

  private final AtomicLong handle;

  WindowsJob() {
    long job = call("CreateJobObjectW", 0, 0);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment limits = arena.allocate(EXTENDED_LIMITS_BYTES, Long.BYTES);
      limits.set(JAVA_INT, LIMIT_FLAGS_OFFSET, KILL_ON_CLOSE);
      call("SetInformationJobObject", job, EXTENDED_LIMITS, limits.address(), limits.byteSize());
    }
    handle = new AtomicLong(job);
  }

  /** Does nothing for a process that has ended already. */
  void add(Process process) {
    long opened = call("OpenProcess", MAY_SET_QUOTA_AND_TERMINATE, 0, process.pid());
    if (opened != 0) {
      call("AssignProcessToJobObject", handle.get(), opened);
      call("CloseHandle", opened);
    }
  }

  void close() {
    long job = handle.getAndSet(0);
    if (job != 0) {
      call("CloseHandle", job);
    }
  }
}
