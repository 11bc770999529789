/** What a comparison forgives. Each allowance is one class and one page in docs/allowances. */
@NullMarked
package dev.cukecheck.approval.allowance;

import org.jspecify.annotations.NullMarked;
