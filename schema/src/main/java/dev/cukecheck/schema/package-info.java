/** One envelope against the Messages schema of its declared version. */
@NullMarked
package dev.cukecheck.schema;

import org.jspecify.annotations.NullMarked;
