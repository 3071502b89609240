#include <errno.h>
#include "refund.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 81

/* Reset the refund with the given id. Returns 0, or a negative error. */
int refund_reset(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the refund with the given id. Returns 0, or a negative error. */
int refund_close(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the refund with the given id. Returns 0, or a negative error. */
int refund_unlock(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the refund with the given id. Returns 0, or a negative error. */
int refund_check(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
