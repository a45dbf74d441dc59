/* Starts the service, runs it, and stops it. */
#pragma once

#include "server/settings.h"

/* Serves until a stop signal, and answers all that it accepted. If it cannot start, it says why
 * on stderr and returns false. It updates `settings` to what is in force. */
bool service_run(Settings *settings);
