package library;

final class Phrases {
  static final String READER = "a reader ";
  static final String ISO_DATE = "\\d{4}-\\d{2}-\\d{2}";

  private Phrases() {}
}
