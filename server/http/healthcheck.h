/* A probe for images that hold no HTTP client. */
#pragma once

#include "server/address.h"

/* Whether GET /healthz gives 200 there. Linux reads a wildcard address as this machine. */
bool healthcheck(Address address);
