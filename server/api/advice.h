/* Adds to a refusal the likely mistake and what to do, where another route would take the input.
 * Each returns false. */
#pragma once

#include "server/api/routes.h"

/* For a body that is not this route's JSON. `root` is NULL if it is no JSON at all. */
bool advise_on_json(Call *call, json_t *root);

/* For text that is not this puzzle's cases. */
bool advise_on_text(Call *call);
