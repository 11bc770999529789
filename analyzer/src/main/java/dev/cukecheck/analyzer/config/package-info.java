/** What the user chose: flags and configuration files. */
@NullMarked
package dev.cukecheck.analyzer.config;

import org.jspecify.annotations.NullMarked;
