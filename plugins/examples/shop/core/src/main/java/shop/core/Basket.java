package shop.core;

/** Counts what a customer wants to buy. */
public class Basket {
  private int items;

  public void add(int count) {
    items += count;
  }

  public int items() {
    return items;
  }
}
