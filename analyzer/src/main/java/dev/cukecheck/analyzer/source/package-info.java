/** Which files under the root take part. */
@NullMarked
package dev.cukecheck.analyzer.source;

import org.jspecify.annotations.NullMarked;
