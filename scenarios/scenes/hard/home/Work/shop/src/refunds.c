#include <errno.h>
#include "refund.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 23

/* Check the refund with the given id. Returns 0, or a negative error. */
int refunds_check(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the refund with the given id. Returns 0, or a negative error. */
int refunds_unlock(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the refund with the given id. Returns 0, or a negative error. */
int refunds_retry(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the refund with the given id. Returns 0, or a negative error. */
int refunds_open(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
