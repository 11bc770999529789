/** The file in which an implementation says how it is run and what it asks to be forgiven. */
@NullMarked
package dev.cukecheck.approval.profile;

import org.jspecify.annotations.NullMarked;
