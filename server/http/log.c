#include "server/http/log.h"

#include "server/version.h"

#include <inttypes.h>

static void begin_line(const char *event) {
    struct timespec now;
    struct tm utc;
    char time[sizeof "2000-01-01T00:00:00"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(time, sizeof time, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    printf("{\"time\":\"%s.%03ldZ\",\"event\":\"%s\"", time, now.tv_nsec / 1000000, event);
}

void log_listening(const Settings *settings) {
    char address[ADDRESS_TEXT_BYTES];
    address_format(&settings->address, address);
    begin_line("listening");
    printf(",\"url\":\"http://%s\",\"version\":\"%s\",\"workers\":%" PRId64
           ",\"max_connections\":%" PRId64 "}\n",
           address, PUZZLED_VERSION, settings->workers, settings->max_connections);
}

void log_event(const char *event) {
    begin_line(event);
    puts("}");
}

void log_request(const Record *record) {
    begin_line("request");
    printf(",\"method\":\"%s\",\"route\":\"%s\",\"status\":%u,\"duration_ms\":%.3f"
           ",\"request_bytes\":%" PRId64 ",\"reply_bytes\":%" PRId64 "}\n",
           record->method, route_label(record->route), record->status,
           (double)record->duration / MILLISECOND, record->request_bytes, record->reply_bytes);
}

void log_flush(void) {
    fflush(stdout);
}

const char *log_method_name(const char *method) {
    static const char *const STANDARD[] = {"POST", "GET",   "HEAD",  "OPTIONS",
                                           "PUT",  "PATCH", "DELETE"};
    for (size_t i = 0; i < sizeof STANDARD / sizeof *STANDARD; i++) {
        if (strcmp(method, STANDARD[i]) == 0) {
            return STANDARD[i];
        }
    }
    return "OTHER";
}
