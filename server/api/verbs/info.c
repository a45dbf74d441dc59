/* The routes that tell about the service. */
#include "server/api/assets.h"
#include "server/api/routes.h"
#include "solvers/mafia/mafia.h"

static const char JSON[] = "application/json";

/* A constant, so that it needs no memory. */
static bool health(Call *call) {
    static const char HEALTHY[] = "{\"status\":\"ok\"}\n";
    call->reply = (Reply){200, JSON, HEALTHY, strlen(HEALTHY)};
    return true;
}

static bool limits(Call *call) {
    const Limits *set = call->api->limits;
    Writer *json = &call->json;
    writer_object(json, NULL);
    writer_integer(json, "max_nodes", set->max_nodes);
    writer_integer(json, "max_players", MAFIA_MAX_PLAYERS);
    writer_integer(json, "max_value", MAFIA_MAX_VALUE);
    writer_integer(json, "max_replay_positions", MAX_REPLAY_POSITIONS);
    writer_integer(json, "max_body_bytes", set->max_body_bytes);
    writer_integer(json, "time_limit_ms", set->time_limit_ms);
    writer_integer(json, "max_memory_mb", set->max_memory_mb);
    writer_integer(json, "max_connections", set->max_connections);
    writer_integer(json, "read_timeout_ms", set->read_timeout_ms);
    writer_integer(json, "workers", set->workers);
    writer_integer(json, "queue", set->queue);
    writer_end(json);
    return true;
}

static bool metrics(Call *call) {
    call->api->write_metrics(call->api->context, &call->text);
    return true;
}

static bool asset(Call *call) {
    const Asset *found = asset_find(call->path);
    call->reply = (Reply){200, found->content_type, (const char *)found->bytes, found->length};
    return true;
}

#define GET(path, type, handler)                                                                   \
    &(const Verb) {                                                                                \
        .name = (path), .method = "GET", .content_type = (type), .handle = (handler)               \
    }

const Verb *const SERVICE_VERBS[] = {
    GET("healthz", NULL, health),
    GET("limits", JSON, limits),
    GET("metrics", "text/plain; version=0.0.4; charset=utf-8", metrics),
    GET("openapi.yaml", NULL, asset),
    GET("", NULL, asset),
    GET("web/{file}", NULL, asset),
    NULL,
};
