#include "link.h"

#include <math.h>

bool link_has_room(const Link *link)
{
    return link->count < MOST_PACKETS - 1 && link->waiting < LINK_BUFFER_BYTES;
}

void link_send(Link *link, const char *bytes, size_t length, double now)
{
    const int last = (link->first + link->count++) % MOST_PACKETS;
    link->free_at = fmax(link->free_at, now) + (link->rate > 0 ? (double)length / link->rate : 0);
    link->packets[last].arrival = link->free_at + link->delay;
    buffer_clear(&link->packets[last].bytes);
    buffer_add(&link->packets[last].bytes, bytes, length);
    link->waiting += length;
    if (link->waiting > link->most_waiting)
        link->most_waiting = link->waiting;
}

const Buffer *link_receive(Link *link, double now)
{
    if (link->count == 0 || link->packets[link->first].arrival > now)
        return NULL;
    const Buffer *packet = &link->packets[link->first].bytes;
    link->first = (link->first + 1) % MOST_PACKETS;
    link->count--;
    link->waiting -= packet->length;
    return packet;
}
