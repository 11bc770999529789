package dev.cukecheck.schema;

/**
 * One place where an envelope does not fit its schema.
 *
 * @param path the JSON path of the value that is wrong, missing or not allowed
 * @param surplus whether the property is merely unknown, which leaves the rest usable
 */
public record Violation(String path, String message, boolean surplus) {}
