/* What JSON and the judges' formats both ask of a body. */
#pragma once

#include "server/api/call.h"

/* The body after any byte order mark. Refuses one that is blank or holds a zero byte. */
MUST_USE bool body_text(Call *call, Span *text);

/* Sets the problem's line and column to those of the byte `at`. LF, CRLF and CR each end a line. */
void body_locate(Problem *problem, const char *start, const char *at);
