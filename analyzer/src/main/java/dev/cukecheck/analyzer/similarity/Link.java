package dev.cukecheck.analyzer.similarity;

/** Two definitions that a rule ties together. The user's comes first, else the earlier one. */
public record Link(ComparedDefinition first, ComparedDefinition second) {
  public static Link of(ComparedDefinition a, ComparedDefinition b) {
    boolean aIsLibrary = a.definition().fromLibrary();
    boolean inOrder =
        aIsLibrary == b.definition().fromLibrary() ? a.order() < b.order() : !aIsLibrary;
    return inOrder ? new Link(a, b) : new Link(b, a);
  }
}
