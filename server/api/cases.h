/* The cases in a judge's text. */
#pragma once

#include "server/api/instance.h"

typedef bool CaseVisitor(Call *call, void *instance, void *context);

/* Reads and checks the whole text, and only then passes `visit` each case, so that a fault at the
 * end is not found after long work on the start. The call's arena is released between cases.
 * `visit` keeps the time limit, as only it knows whether time that runs out ends a search. */
MUST_USE bool cases_visit(Call *call, CaseVisitor *visit, void *context);

/* For JudgeText.check_contest: refuses a value, or a count of `unit`, outside the range. */
MUST_USE bool cases_within(Call *call, Place place, int32_t value, SizeRange range,
                           const char *unit);

/* For JudgeText.explain: whether the line is one number, other than `best`. If not, says so. */
MUST_USE bool cases_read_score(Span line, int32_t best, int32_t *score, Text *why);

/* How many cases go into each file of a set. Several show what a program keeps between them. */
int32_t cases_in_file(const Puzzle *puzzle, int32_t file);

/* Ends a file of cases as the judge does. */
void cases_write_closing(const Puzzle *puzzle, Text *text);
