#include <errno.h>
#include "valve.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 29

/* Archive the valve with the given id. Returns 0, or a negative error. */
int valve_archive(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the valve with the given id. Returns 0, or a negative error. */
int valve_lock(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the valve with the given id. Returns 0, or a negative error. */
int valve_unlock(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the valve with the given id. Returns 0, or a negative error. */
int valve_retry(struct table *table, int id)
{
    struct valve *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
