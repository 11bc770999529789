/** The pinned Compatibility Kit: manifests, samples and sync. */
@NullMarked
package dev.cukecheck.kit;

import org.jspecify.annotations.NullMarked;
