#include "server/http/door.h"

#include "server/http/daemon.h"
#include "server/http/link.h"

#include <errno.h>
#include <linux/filter.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <unistd.h>

/* These are part of the fixed overhead; more count against the cap. */
enum {
    FREE_CONNECTIONS = 1000
};

/* With one client outside, a wait this long loses its connection. With more it is shorter, so that
 * the whole backlog gets its turn in about this time. */
static const Micros CROWDED_PATIENCE = 250 * MILLISECOND;
static const Micros CROWDED_RECHECK = 2 * MILLISECOND;

/* Brings the charge for connections to that of `count`. False if there is no memory for it. */
static bool pay_for(Door *door, int64_t count) {
    int64_t due = max64(0, count - FREE_CONNECTIONS);
    MemoryPool *pool = &door->shared->memory;
    if (due < door->charged) {
        memory_refund(pool, (size_t)(door->charged - due) * CONNECTION_BYTES);
    } else if (due > door->charged &&
               !memory_charge(pool, (size_t)(due - door->charged) * CONNECTION_BYTES)) {
        return false;
    }
    door->charged = due;
    return true;
}

void door_admit(Door *door) {
    /* libmicrohttpd 1.0 reports a new connection only in its next run, so they are counted here. */
    int64_t count = door->shared->connection_count;
    while (door->knocking && count < door->shared->api.limits->max_connections &&
           pay_for(door, count + 1)) {
        Address peer;
        socklen_t length = sizeof peer;
        int client = accept4(door->listener, &peer.any, &length, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (client < 0) {
            door->knocking = errno != EAGAIN;
            return;
        }
        count += MHD_add_connection(door->daemon, client, &peer.any, length) == MHD_YES;
    }
}

static int64_t count_outside(int listener) {
    if (poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) <= 0) {
        return 0;
    }
    /* For a listener, Linux puts the length of the backlog in this field. */
    struct tcp_info info = {0};
    getsockopt(listener, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return max64(1, info.tcpi_unacked);
}

Micros door_make_room(Door *door, Micros now) {
    Shared *shared = door->shared;
    int64_t inside = shared->connection_count;
    int64_t outside = door->knocking ? count_outside(door->listener) : 0;
    door->knocking = outside > 0;
    bool has_room =
        door->knocking && inside < shared->api.limits->max_connections && pay_for(door, inside + 1);
    pay_for(door, inside);
    shared->farewells = has_room ? 0 : outside;
    if (!door->knocking) {
        if (shared->draining && door->listener >= 0) {
            close(door->listener);
            door->listener = -1;
        }
        return NEVER;
    }
    if (!has_room) {
        links_drop_slow(shared, now, CROWDED_PATIENCE * inside / (inside + outside), outside);
    }
    return now + CROWDED_RECHECK;
}

void door_bar(Door *door) {
    /* Closing now would reset those in the backlog, and left open it might never empty. So this
     * filter drops each segment that has the SYN flag; its sender tries again, and is refused. */
    enum {
        FLAGS_OFFSET = 13
    };
    struct sock_filter no_syn[] = {
        BPF_STMT(BPF_LD | BPF_B | BPF_ABS, FLAGS_OFFSET),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, TH_SYN, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
    };
    struct sock_fprog filter = {sizeof no_syn / sizeof *no_syn, no_syn};
    setsockopt(door->listener, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
    door->knocking = true;
}
