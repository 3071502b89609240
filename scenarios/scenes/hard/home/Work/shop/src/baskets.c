#include <errno.h>
#include "basket.h"

#define MAX_ATTEMPTS 5
#define TIMEOUT_SECONDS 57

/* Reset the basket with the given id. Returns 0, or a negative error. */
int baskets_reset(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the basket with the given id. Returns 0, or a negative error. */
int baskets_unlock(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the basket with the given id. Returns 0, or a negative error. */
int baskets_close(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the basket with the given id. Returns 0, or a negative error. */
int baskets_check(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
