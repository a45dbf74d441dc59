/* The cases in a judge's text. */
#ifndef PUZZLED_SERVER_API_CASES_H
#define PUZZLED_SERVER_API_CASES_H

#include "server/api/instance.h"

/* Reads and checks the whole text, and only then passes `visit` each case, so that a fault at the
 * end is not found after long work on the start. The call's arena is released between cases. */
MUST_USE bool cases_visit(Call *call, Task task, bool (*visit)(Call *call, void *instance));

/* JudgeText.explain for a judge whose answer is one number. */
const char *cases_explain_score(Span line, int32_t best, const char *if_less, const char *if_more);

/* Ends a file of cases as the judge does. */
void cases_write_closing(const Puzzle *puzzle, Text *text);

#endif
