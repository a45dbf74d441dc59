/* Gives a refusal of a body one piece of advice: the likely slip, or the route that would take it.
 * The problem's code stays. Each returns false. */
#pragma once

#include "server/api/routes.h"

/* For a body that is not this route's JSON. `root` is NULL if it is no JSON at all. */
bool advise_on_json(Call *call, json_t *root);

/* For text that is not this puzzle's cases. `in_lists` is the scanner's. */
bool advise_on_text(Call *call, bool in_lists);
