#include <errno.h>
#include "schedule.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 24

/* Reset the schedule with the given id. Returns 0, or a negative error. */
int schedule_reset(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the schedule with the given id. Returns 0, or a negative error. */
int schedule_check(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the schedule with the given id. Returns 0, or a negative error. */
int schedule_unlock(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the schedule with the given id. Returns 0, or a negative error. */
int schedule_retry(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
