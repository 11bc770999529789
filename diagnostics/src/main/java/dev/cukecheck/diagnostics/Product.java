package dev.cukecheck.diagnostics;

/** How reports and streams name the tool that wrote them. */
public final class Product {
  public static final String NAME = "cukecheck";
  public static final String VERSION = "0.1.0";

  private Product() {}
}
