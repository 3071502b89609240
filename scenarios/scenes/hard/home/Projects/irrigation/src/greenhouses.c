#include <errno.h>
#include "greenhouse.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 19

/* Unlock the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouses_unlock(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouses_open(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouses_check(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouses_lock(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
