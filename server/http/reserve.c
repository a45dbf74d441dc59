#include "server/http/reserve.h"

void reserve_reclaim(Shared *shared, const Exchange *spared) {
    size_t leaving = 0;
    Link *link = list_first(&shared->waiting);
    while (link != NULL && memory_reserve_in_use(&shared->memory) > leaving) {
        Link *next = list_next(&link->place);
        Exchange *exchange = link->exchange;
        if (exchange != spared && exchange->account.held > 0) {
            if (exchange->stage == EXCHANGE_READING_BODY) {
                exchange_shed_upload(exchange);
            } else {
                /* A caller who needs the memory now cannot count on this. */
                leaving += spared == NULL ? exchange->account.held : 0;
                link_drop(link);
            }
        }
        link = next;
    }
}
