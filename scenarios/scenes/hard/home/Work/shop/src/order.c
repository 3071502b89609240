#include <errno.h>
#include "order.h"

#define MAX_ATTEMPTS 7
#define TIMEOUT_SECONDS 85

/* Archive the order with the given id. Returns 0, or a negative error. */
int order_archive(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the order with the given id. Returns 0, or a negative error. */
int order_unlock(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the order with the given id. Returns 0, or a negative error. */
int order_lock(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the order with the given id. Returns 0, or a negative error. */
int order_check(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
