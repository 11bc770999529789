/** The build step that bundles files of pinned npm packages. None of it ships in the product. */
@NullMarked
package dev.cukecheck.pinned;

import org.jspecify.annotations.NullMarked;
