/* One direction of a network link: bytes wait their turn, and then take a while to cross. */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include "base/buffer.h"

enum { PACKET_BYTES = 1400, MOST_PACKETS = 4096, LINK_BUFFER_BYTES = 1000000 };

/* All zeros is a link with no limit and no delay. */
typedef struct {
    double rate;  /* bytes a second, or 0 */
    double delay; /* seconds */
    double free_at;
    struct {
        Buffer bytes;
        double arrival;
    } packets[MOST_PACKETS];
    int first, count;
    size_t waiting, most_waiting; /* bytes */
} Link;

bool link_has_room(const Link *link);
void link_send(Link *link, const char *bytes, size_t length, double now);

/* The next packet that has arrived, good until the next call; or NULL. */
const Buffer *link_receive(Link *link, double now);

#endif
