/* The user's own files of cases. */
#pragma once

#include "server/cli/local.h"
#include "server/cli/stress/suite.h"

/* Each case's number is the index of its file. */
typedef struct {
    Suite suite;
    bool is_folder;
    char **paths;
    int32_t file_count;
    /* What the report should say of the files. Each note is a line. */
    Text past_limits;  /* of the first value that the judge would never send */
    Text other_layout; /* of the first file that the program gets in another layout */
    Text wrong_outputs;
} GivenCases;

/* Reads a file, or each *.in of a folder. `as_json` is how the program gets a case, which then has
 * one puzzle. False after a complaint. It must be closed either way. */
MUST_USE bool given_open(GivenCases *given, const char *path, bool as_json, Local *local);
void given_close(GivenCases *given);

/* Whether nothing but a case would be lost if the file were written. */
bool given_may_replace(const char *path, Local *local);
