#include "server/cli/stress/run/folder.h"

#include "server/cli/local.h"
#include "server/cli/stress/run/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *state, int kind, struct FTW *place) {
    (void)state;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

static _Noreturn void janitor_main(const char *path, const int lease[2]) {
    char byte = 0;
    processes_stand_apart("janitor");
    close(lease[1]);
    while (read(lease[0], &byte, 1) > 0) {
    }
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    _exit(EXIT_SUCCESS);
}

bool folder_open(Folder *folder) {
    const char *parent = getenv("TMPDIR");
    parent = parent != NULL && *parent == '/' ? parent : P_tmpdir;
    snprintf(folder->path, PATH_MAX, "%s/puzzled-XXXXXX", parent);
    int lease[2];
    if (mkdtemp(folder->path) == NULL) {
        return complain("cannot make a folder in %s: %s; TMPDIR names another place", parent,
                        strerror(errno));
    }
    if (pipe2(lease, O_CLOEXEC) != 0 || (folder->janitor = fork()) < 0) {
        complain("cannot prepare to run a program: %s", strerror(errno));
        rmdir(folder->path);
        return false;
    }
    if (folder->janitor == 0) {
        janitor_main(folder->path, lease);
    }
    close(lease[0]);
    folder->lease = lease[1];
    return true;
}

bool folder_write(const Folder *folder, const char *name, Span content) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder->path, name);
    return local_write_file(path, content, false);
}

void folder_close(Folder *folder) {
    if (folder->janitor > 0) {
        close(folder->lease);
        waitpid(folder->janitor, NULL, 0);
    }
}
