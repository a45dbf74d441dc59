/* What JSON and the judges' formats both ask of a body. */
#pragma once

#include "server/api/call.h"

/* Takes byte order marks off the body's start. Refuses a body that is blank or holds a zero byte.
 */
MUST_USE bool body_check(Call *call);

/* Gives the problem the line and column of the byte `at`, and returns false. LF, CRLF and CR each
 * end a line. */
bool body_locate(Call *call, const char *at);

#define refuse_malformed(call, at, ...)                                                            \
    (refuse(call, PROBLEM_MALFORMED_BODY, __VA_ARGS__), body_locate(call, at))

/* Pays for reading the whole body. False once the work is used up. */
MUST_USE bool body_spend(Call *call, int64_t work_of_a_byte);
