/* The steps that verbs share. Every way to get an instance asks the puzzle whether the task is
 * small, so no verb can hold up the event loop by forgetting to. NULL follows a refusal. */
#pragma once

#include "server/api/routes.h"

/* Empty, for the call's puzzle. */
MUST_USE void *instance_create(Call *call);

/* Follows every kind of reading: asks whether the task is small, and only then checks. */
MUST_USE bool instance_check(Call *call, void *instance, Task task);

/* From a JSON body, which also holds a plan if the task is about one. Checked. */
MUST_USE void *instance_from_json(Call *call, Task task);

/* From a generator's specimen, which must outlive it. Checked and solved. */
MUST_USE void *instance_from_specimen(Call *call, const void *specimen);

/* Solves, and has the plan played before anyone sees it. */
MUST_USE bool instance_solve(Call *call, void *instance);

/* These two write one object. */
void instance_write_puzzle(const Call *call, const void *instance, Writer *json, const char *name);
void instance_write_answer(const Call *call, const void *instance, Writer *json, const char *name);
