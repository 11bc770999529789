package dev.cukecheck.analyzer.report;

import java.io.PrintWriter;

/**
 * Where the reports that are no files go.
 *
 * @param showAll whether to lift the limit on the number of lines
 */
public record ReportConsole(PrintWriter out, PrintWriter err, boolean colour, boolean showAll) {}
