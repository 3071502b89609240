#include <errno.h>
#include "valve.h"

#define MAX_ATTEMPTS 7
#define TIMEOUT_SECONDS 57

/* Unlock the valve with the given id. Returns 0, or a negative error. */
int valve_store_unlock(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the valve with the given id. Returns 0, or a negative error. */
int valve_store_check(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the valve with the given id. Returns 0, or a negative error. */
int valve_store_reset(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the valve with the given id. Returns 0, or a negative error. */
int valve_store_open(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
