/** Which files under the root take part. */
@NullMarked
package dev.cukecheck.analyzer.discovery;

import org.jspecify.annotations.NullMarked;
