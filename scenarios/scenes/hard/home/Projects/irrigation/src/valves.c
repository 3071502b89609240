#include <errno.h>
#include "valve.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 41

/* Reset the valve with the given id. Returns 0, or a negative error. */
int valves_reset(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the valve with the given id. Returns 0, or a negative error. */
int valves_check(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the valve with the given id. Returns 0, or a negative error. */
int valves_retry(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the valve with the given id. Returns 0, or a negative error. */
int valves_unlock(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
