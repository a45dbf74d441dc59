/* Makes a failing file smaller for as long as the program fails on it in the same way. */
#ifndef PUZZLED_SERVER_CLI_STRESS_SHRINKER_H
#define PUZZLED_SERVER_CLI_STRESS_SHRINKER_H

#include "server/cli/stress/tester.h"

/* The smallest that was found, or NULL if that is `failing` itself. It has failed once; if by being
 * slow, then only at a first look. `*is_complete` is false if shrinking was cut short. */
MUST_USE Trial *shrinker_run(Tester *tester, const Trial *failing, bool *is_complete);

#endif
