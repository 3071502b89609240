#include <errno.h>
#include "refund.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 5

/* Retry the refund with the given id. Returns 0, or a negative error. */
int refund_store_retry(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the refund with the given id. Returns 0, or a negative error. */
int refund_store_unlock(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the refund with the given id. Returns 0, or a negative error. */
int refund_store_archive(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the refund with the given id. Returns 0, or a negative error. */
int refund_store_open(struct table *table, int id)
{
    struct refund *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
