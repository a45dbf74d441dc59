/* The routes that tell about the service. */
#include "server/api/assets.h"
#include "server/api/limits.h"
#include "server/api/routes.h"
#include "solvers/mafia/mafia.h"

bool handle_health(Call *call) {
    text_add(&call->text, "{\"status\":\"ok\"}\n");
    return true;
}

bool handle_limits(Call *call) {
    const Settings *settings = call->api->settings;
    Text *text = &call->text;
    text_add_integer(text, "{\"max_nodes\":", settings->max_nodes);
    text_add_integer(text, ",\"max_players\":", MAFIA_MAX_PLAYERS);
    text_add_integer(text, ",\"max_value\":", MAFIA_MAX_VALUE);
    text_add_integer(text, ",\"max_replay_positions\":", MAX_REPLAY_POSITIONS);
    text_add_integer(text, ",\"max_body_bytes\":", settings->max_body_bytes);
    text_add_integer(text, ",\"time_limit_ms\":", settings->time_limit_ms);
    text_add_integer(text, ",\"max_memory_mb\":", settings->max_memory_mb);
    text_add_integer(text, ",\"max_connections\":", settings->max_connections);
    text_add_integer(text, ",\"read_timeout_ms\":", settings->read_timeout_ms);
    text_add_integer(text, ",\"workers\":", settings->workers);
    text_add_integer(text, ",\"queue\":", settings->queue);
    text_add(text, "}\n");
    return true;
}

bool handle_metrics(Call *call) {
    call->api->write_metrics(call->api->context, &call->text);
    return true;
}

bool handle_asset(Call *call) {
    const Asset *asset = asset_find(call->path);
    call->reply.content_type = asset->content_type;
    text_add_bytes(&call->text, asset->bytes, asset->length);
    return true;
}
