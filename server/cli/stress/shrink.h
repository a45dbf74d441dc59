/* Makes a failing case smaller for as long as the program fails on it in the same way. */
#pragma once

#include "server/cli/stress/tester.h"

/* The smallest that was found, which has had that verdict once, or NULL if that is `failing`
 * itself. A limit counts as passed if the short one is. `*is_complete` is false if shrinking was
 * cut short. */
MUST_USE Case *shrink_case(Tester *tester, const Case *failing, JudgeVerdict verdict,
                           bool *is_complete);
