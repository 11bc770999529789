/** Edits that mend findings or reword a definition, and the proof that they change no behaviour. */
@NullMarked
package dev.cukecheck.analyzer.fix;

import org.jspecify.annotations.NullMarked;
