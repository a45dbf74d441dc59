/* Sizes that no setting changes. */
#ifndef PUZZLED_SERVER_API_LIMITS_H
#define PUZZLED_SERVER_API_LIMITS_H

/* Nodes times shots in a monkey replay, which bounds the size of its reply. */
enum {
    MAX_REPLAY_POSITIONS = 1000000
};

/* A request within all of these is small: it covers the contests' sizes and takes so little time
 * that it needs no worker. */
enum {
    SMALL_BODY_BYTES = 16 << 10,
    SMALL_GRAPH_NODES = 2048,
    SMALL_PASTURE_NODES = 64,
    SMALL_GAME_PLAYERS = 16,
    SMALL_REPLAY_STEPS = 1 << 16, /* (nodes + edges) * shots */
};

#endif
