/** The build's last step, which makes the one jar that is shipped. No command uses this code. */
@NullMarked
package dev.cukecheck.cli.jar;

import org.jspecify.annotations.NullMarked;
