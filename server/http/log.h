/* JSON lines on standard output. They are buffered until log_flush. */
#ifndef PUZZLED_SERVER_HTTP_LOG_H
#define PUZZLED_SERVER_HTTP_LOG_H

#include "server/http/record.h"

void log_listening(const Settings *settings);
void log_event(const char *event);
void log_request(const Record *record);
void log_flush(void);

/* The method as a constant that is safe to log: "OTHER" for any that is not standard. */
const char *log_method_name(const char *method);

#endif
