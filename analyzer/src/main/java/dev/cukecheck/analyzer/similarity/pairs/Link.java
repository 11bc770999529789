package dev.cukecheck.analyzer.similarity.pairs;

/** Two definitions that a rule ties together. The user's comes first, else the earlier one. */
public record Link(Profile first, Profile second) {
  public static Link of(Profile a, Profile b) {
    boolean aIsLibrary = a.definition().fromLibrary();
    boolean inOrder =
        aIsLibrary == b.definition().fromLibrary() ? a.order() < b.order() : !aIsLibrary;
    return inOrder ? new Link(a, b) : new Link(b, a);
  }
}
