#include <errno.h>
#include "basket.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 30

/* Retry the basket with the given id. Returns 0, or a negative error. */
int basket_retry(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the basket with the given id. Returns 0, or a negative error. */
int basket_open(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the basket with the given id. Returns 0, or a negative error. */
int basket_unlock(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the basket with the given id. Returns 0, or a negative error. */
int basket_lock(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
