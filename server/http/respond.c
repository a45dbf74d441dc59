#include "server/http/respond.h"

#include "server/api/routes.h"

#include <ctype.h>
#include <strings.h>

static const char PAGE_POLICY[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for "
    "'script'";

typedef struct {
    struct MHD_Response *response;
    bool complete;
} Headers;

static void add(Headers *headers, const char *name, const char *value) {
    if (value != NULL) {
        headers->complete &= MHD_add_response_header(headers->response, name, value) == MHD_YES;
    }
}

/* NULL for an origin that is not allowed. A client that names none is told the first. */
static const char *allowed_origin(const Origins *origins, const char *origin) {
    if (origins->count == 0) {
        return "*";
    }
    for (int i = 0; i < origins->count; i++) {
        if (origin == NULL || strcasecmp(origin, origins->names[i]) == 0) {
            return origin != NULL ? origin : origins->names[i];
        }
    }
    return NULL;
}

static bool is_list_of_names(const char *list) {
    const char *at = list;
    while (*at != '\0' &&
           (isalnum((unsigned char)*at) || strchr(", !#$%&'*+-.^_`|~", *at) != NULL)) {
        at++;
    }
    return at > list && *at == '\0';
}

static void add_preflight(Headers *headers, const Head *head, const Route *route) {
    /* An unknown path passes too, so that the page can read the 404 that follows. */
    add(headers, "Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS");
    add(headers, "Access-Control-Max-Age", "86400");
    add(headers, "Allow", route != NULL ? route_methods(route) : NULL);
    if (head->requested_headers != NULL && is_list_of_names(head->requested_headers)) {
        add(headers, "Access-Control-Allow-Headers", head->requested_headers);
    }
}

static void add_for_status(Headers *headers, const Head *head, const Call *call) {
    switch (call->reply.status) {
    case MHD_HTTP_OK:
        if (!verb_takes_body(call->route->verb)) {
            add(headers, "Cache-Control", "no-cache");
            add(headers, "Content-Security-Policy", PAGE_POLICY);
            add(headers, "X-Content-Type-Options", "nosniff");
        }
        break;
    case MHD_HTTP_NO_CONTENT:
        add_preflight(headers, head, call->route);
        break;
    case MHD_HTTP_METHOD_NOT_ALLOWED:
        add(headers, "Allow", route_methods(call->route));
        add(headers, "Access-Control-Expose-Headers", "Allow");
        break;
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        add(headers, "Retry-After", "1");
        add(headers, "Access-Control-Expose-Headers", "Retry-After");
        break;
    default:
        add(headers, "X-Content-Type-Options", "nosniff");
    }
}

bool respond(struct MHD_Connection *connection, const Head *head, const Call *call,
             const Origins *origins, bool then_close) {
    const Reply *reply = &call->reply;
    /* The library takes a pointer that is not const, but only reads a persistent buffer. */
    Headers headers = {
        .response = MHD_create_response_from_buffer(reply->length, (void *)reply->bytes,
                                                    MHD_RESPMEM_PERSISTENT),
        .complete = true,
    };
    if (headers.response == NULL) {
        return false;
    }
    add(&headers, "Content-Type", reply->content_type);
    add(&headers, "Access-Control-Allow-Origin", allowed_origin(origins, head->origin));
    add(&headers, "Vary", origins->count > 0 ? "Origin" : NULL);
    add(&headers, "Connection", then_close ? "close" : NULL);
    add_for_status(&headers, head, call);
    bool queued = headers.complete &&
                  MHD_queue_response(connection, reply->status, headers.response) == MHD_YES;
    MHD_destroy_response(headers.response);
    return queued;
}
