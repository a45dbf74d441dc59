#include "server/cli/commands.h"
#include "server/http/healthcheck.h"
#include "server/http/service.h"
#include "server/version.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    static Settings settings;
    Invocation invocation;
    api_init();
    if (!invocation_read(argc, argv, &invocation)) {
        return EXIT_WRONG_CALL;
    }
    if (invocation.flags[FLAG_VERSION] != NULL) {
        puts("puzzled " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    }
    if (invocation.word_count > 0) {
        return commands_run(&invocation);
    }
    if (invocation.flags[FLAG_HELP] != NULL) {
        commands_print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (!invocation_has_only(&invocation, TAKES(FLAG_HEALTHCHECK), "the service") ||
        !settings_resolve(invocation.settings, true, &settings)) {
        return EXIT_WRONG_CALL;
    }
    if (invocation.flags[FLAG_HEALTHCHECK] == NULL) {
        return service_run(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (!healthcheck(settings.address)) {
        fputs("puzzled: no healthy service answers at --host and --port\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
