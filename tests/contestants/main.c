#include "tests/contestants/contestant.h"

#include <signal.h>

static const char *chosen;

bool makes(const char *mistake) {
    return strcmp(chosen, mistake) == 0;
}

int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

void crash_if(bool condition) {
    if (condition) {
        raise(SIGKILL);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        return 2;
    }
    chosen = argv[2];
    if (strcmp(argv[1], "monkey") == 0) {
        run_monkey();
    } else if (strcmp(argv[1], "mafia") == 0) {
        run_mafia();
    } else {
        run_sheep();
    }
    return 0;
}
