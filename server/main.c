#include "server/api/document.h"
#include "server/healthcheck.h"
#include "server/http/service.h"
#include "server/settings.h"
#include "server/version.h"

#include <stdlib.h>

enum {
    EXIT_BAD_SETTING = 2
};

int main(int argc, char **argv) {
    static Settings settings;
    switch (settings_read(argv + (argc > 0), &settings)) {
    case COMMAND_SERVE:
        document_init();
        return service_run(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
    case COMMAND_HELP:
        settings_print_help(stdout);
        return EXIT_SUCCESS;
    case COMMAND_VERSION:
        puts("puzzled " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    case COMMAND_HEALTHCHECK:
        if (healthcheck(&settings.address)) {
            return EXIT_SUCCESS;
        }
        fputs("puzzled: no healthy service answers at --host and --port\n", stderr);
        return EXIT_FAILURE;
    default:
        return EXIT_BAD_SETTING;
    }
}
