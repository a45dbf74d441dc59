/* A private folder that is removed however `stress` ends. */
#pragma once

#include "server/api/formats/text.h"

#include <limits.h>
#include <sys/types.h>

/* Starts as zeros. */
typedef struct {
    char path[PATH_MAX];
    /* A process that removes the folder when we and all supervisors have closed `lease`. */
    pid_t janitor;
    int lease;
} Folder;

/* These two complain when they return false. */
MUST_USE bool folder_open(Folder *folder);
MUST_USE bool folder_write(const Folder *folder, const char *name, Span content);

/* Returns when the folder is gone. */
void folder_close(Folder *folder);
