/* The steps that verbs share. NULL follows a refusal. */
#pragma once

#include "server/api/routes.h"

/* Empty, for the call's puzzle. */
MUST_USE void *instance_create(Call *call);

/* From a JSON body. Checked. */
MUST_USE void *instance_from_json(Call *call);
MUST_USE void *instance_with_plan_from_json(Call *call);

/* From a generator's specimen, which must outlive it. Checked and solved. */
MUST_USE void *instance_from_specimen(Call *call, const void *specimen);

/* Solves, and has the plan played before anyone sees it. */
MUST_USE bool instance_solve(Call *call, void *instance);

/* These two write one object. */
void instance_write_puzzle(const Call *call, const void *instance, Writer *json, const char *name);
void instance_write_answer(const Call *call, const void *instance, Writer *json, const char *name);
