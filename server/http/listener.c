#include "server/http/listener.h"

#include "server/http/connection.h"
#include "server/http/daemon.h"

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
static const Micros CROWDED_CUTOFF = 250 * MILLISECOND;
static const Micros CROWDED_RECHECK = 2 * MILLISECOND;

/* Brings the charge for connections to that of `count`. False if there is no memory for it. */
static bool pay_for(Listener *listener, int64_t count) {
    MemoryAccount *account = &listener->account;
    size_t due = (size_t)max64(0, count - FREE_CONNECTIONS) * CONNECTION_BYTES;
    if (due < account->held) {
        memory_return(account, account->held - due);
    }
    return due == account->held || memory_borrow(account, due - account->held);
}

void listener_admit(Listener *listener) {
    /* libmicrohttpd 1.0 reports a new connection only in its next run, so they are counted here. */
    int64_t count = listener->shared->connection_count;
    while (listener->has_pending_accept && count < listener->shared->api.limits->max_connections &&
           pay_for(listener, count + 1)) {
        Address peer;
        socklen_t length = sizeof peer;
        int client = accept4(listener->socket, &peer.any, &length, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (client < 0) {
            listener->has_pending_accept = errno != EAGAIN;
            return;
        }
        count += MHD_add_connection(listener->daemon, client, &peer.any, length) == MHD_YES;
    }
}

static int64_t count_outside(int socket) {
    if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, 0) <= 0) {
        return 0;
    }
    /* For a listener, Linux puts the length of the backlog in this field. */
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return max64(1, info.tcpi_unacked);
}

Micros listener_make_room(Listener *listener, Micros now) {
    Shared *shared = listener->shared;
    int64_t inside = shared->connection_count;
    int64_t outside = listener->has_pending_accept ? count_outside(listener->socket) : 0;
    listener->has_pending_accept = outside > 0;
    bool has_room = listener->has_pending_accept && inside < shared->api.limits->max_connections &&
                    pay_for(listener, inside + 1);
    pay_for(listener, inside);
    shared->close_quota = has_room ? 0 : outside;
    if (!listener->has_pending_accept) {
        if (shared->draining && listener->socket >= 0) {
            close(listener->socket);
            listener->socket = -1;
        }
        return NEVER;
    }
    if (!has_room) {
        connections_drop_slow(shared, now, CROWDED_CUTOFF * inside / (inside + outside), outside);
    }
    return now + CROWDED_RECHECK;
}

void listener_stop(Listener *listener) {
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
    setsockopt(listener->socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
    listener->has_pending_accept = true;
}
