/** Build steps that make the files which people install. */
@NullMarked
package dev.cukecheck.distribution;

import org.jspecify.annotations.NullMarked;
