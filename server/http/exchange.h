/* One request and its reply: the upload, the choice of thread, and the record of it. */
#pragma once

#include "server/http/connection.h"
#include "server/http/head.h"

typedef enum {
    EXCHANGE_IDLE,
    EXCHANGE_READING_HEAD,
    EXCHANGE_READING_BODY,
    EXCHANGE_WITH_WORKERS, /* the connection is suspended, and the call is theirs */
    EXCHANGE_ANSWERED,
    EXCHANGE_SENDING,
} ExchangeStage;

/* A connection keeps one for all its requests. Start with only `client` set. */
typedef struct Exchange {
    Connection *client;
    ExchangeStage stage;
    Micros began;
    Record record;
    Head head;
    MemoryAccount account;
    Budget budget;
    Micros deadline; /* of the present run */
    Vector body;
    Call call;
    Job job;
} Exchange;

/* When the request line has arrived; `target` is as the client wrote it. */
void exchange_begin(Exchange *exchange, const char *target);

/* These three follow libmicrohttpd's calls of its handler. False closes the connection. */
MUST_USE bool exchange_on_head(Exchange *exchange, const char *method, const char *target,
                               const char *version);
MUST_USE bool exchange_on_data(Exchange *exchange, const char *data, size_t length);
MUST_USE bool exchange_on_end(Exchange *exchange);

/* Takes memory from uploads and unread replies, the oldest first, until the memory reserve is
 * whole. An upload gives way at once and will get a 503; a reply goes with its connection, in the
 * next run. `spared` may be NULL. */
void exchange_reclaim_reserve(Shared *shared, const Exchange *spared);

/* When the client has closed its side, or has reset the connection, at any stage. */
void exchange_on_hang_up(Exchange *exchange, bool is_reset);

/* When the workers give the job back. */
void exchange_resume(Exchange *exchange);

/* When the request is over, answered or not. Does nothing to an idle exchange. */
void exchange_finish(Exchange *exchange, bool is_complete);
