/* JSON lines on standard output. A thread of its own writes them, so that a reader who stops
 * reading holds up nothing. Lines that find its buffer full are dropped, and counted. */
#pragma once

#include "server/http/record.h"
#include "server/settings.h"

typedef struct Log Log;

/* There is one log. NULL, with errno, on failure. */
Log *log_open(void);

/* Waits a moment for the last lines to be written, and no longer. */
void log_close(Log *log);

void log_listening(Log *log, const Settings *settings);
void log_event(Log *log, const char *event);
void log_warning(Log *log, const char *message);
void log_request(Log *log, const Record *record);

/* Has the lines so far written, without waiting for that. */
void log_flush(Log *log);

int64_t log_dropped_lines(Log *log);

/* The method as a constant that is safe to log: "OTHER" for any that is not standard. */
const char *log_method_name(const char *method);
