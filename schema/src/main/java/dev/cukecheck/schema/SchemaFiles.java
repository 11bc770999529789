package dev.cukecheck.schema;

import java.util.function.UnaryOperator;

/**
 * A schema's entry file, and the files beside it. A reference is looked up by its file name alone,
 * so no address is ever opened.
 */
record SchemaFiles(String entry, UnaryOperator<String> textOfName) {
  String text(String address) {
    return textOfName.apply(fileName(address));
  }

  static String fileName(String address) {
    return address.substring(address.lastIndexOf('/') + 1);
  }
}
