package library;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The lending desk. */
public final class Desk {
  private static final int LOAN_DAYS = 21;
  private static final int CENTS_PER_LATE_DAY = 20;

  private final Set<String> shelf = new HashSet<>();
  private final Map<String, LocalDate> dueDates = new HashMap<>();
  private long finesInCents;

  public void stock(String title) {
    shelf.add(title);
  }

  public boolean lend(String title, LocalDate day) {
    boolean available = shelf.remove(title);
    if (available) {
      dueDates.put(title, day.plusDays(LOAN_DAYS));
    }
    return available;
  }

  public void takeBack(String title, LocalDate day) {
    long lateDays = ChronoUnit.DAYS.between(dueDates.remove(title), day);
    finesInCents += Math.max(0, lateDays) * CENTS_PER_LATE_DAY;
    shelf.add(title);
  }

  public LocalDate dueDate(String title) {
    return dueDates.get(title);
  }

  public int booksOnShelf() {
    return shelf.size();
  }

  public long finesInCents() {
    return finesInCents;
  }
}
