#include <errno.h>
#include "schedule.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 62

/* Reset the schedule with the given id. Returns 0, or a negative error. */
int schedule_store_reset(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the schedule with the given id. Returns 0, or a negative error. */
int schedule_store_retry(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the schedule with the given id. Returns 0, or a negative error. */
int schedule_store_unlock(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the schedule with the given id. Returns 0, or a negative error. */
int schedule_store_archive(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
