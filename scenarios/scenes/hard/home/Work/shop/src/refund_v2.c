#include <errno.h>
#include "refund.h"

#define MAX_ATTEMPTS 6
#define TIMEOUT_SECONDS 20

/* Open the refund with the given id. Returns 0, or a negative error. */
int refund_v2_open(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the refund with the given id. Returns 0, or a negative error. */
int refund_v2_lock(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the refund with the given id. Returns 0, or a negative error. */
int refund_v2_close(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the refund with the given id. Returns 0, or a negative error. */
int refund_v2_reset(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}
