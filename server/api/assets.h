/* The files that are built into the program: openapi.yaml and the playground. */
#pragma once

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *path;
    const char *content_type;
    const unsigned char *bytes;
    size_t length;
} Asset;

/* Written by the build. The last entry has no path. */
extern const Asset ASSETS[];

/* Whether a client's path is `known`, with or without a last slash. */
static inline bool path_matches(const char *path, const char *known) {
    size_t length = strlen(known);
    return strncmp(path, known, length) == 0 &&
           (path[length] == '\0' || (length > 1 && strcmp(path + length, "/") == 0));
}

static inline const Asset *asset_find(const char *path) {
    const Asset *asset = ASSETS;
    while (asset->path != NULL && !path_matches(path, asset->path)) {
        asset++;
    }
    return asset->path != NULL ? asset : NULL;
}
