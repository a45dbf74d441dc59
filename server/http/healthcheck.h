/* A probe for images that hold no HTTP client. */
#ifndef PUZZLED_SERVER_HEALTHCHECK_H
#define PUZZLED_SERVER_HEALTHCHECK_H

#include "server/address.h"

/* Whether GET /healthz gives 200 there. Linux reads a wildcard address as this machine. */
bool healthcheck(Address address);

#endif
