/* Makes a failing file smaller for as long as the program fails on it in the same way. */
#ifndef PUZZLED_SERVER_CLI_SHRINKER_H
#define PUZZLED_SERVER_CLI_SHRINKER_H

#include "server/cli/trial.h"

/* `*failing` ends as the smallest that was found; the two may trade places. False if it was cut
 * short, by its time or by a trial that was aborted, which is then `*spare`. */
bool shrinker_run(Tester *tester, Trial **failing, Trial **spare);

#endif
