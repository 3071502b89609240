#include <errno.h>
#include "alarm.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 70

/* Unlock the alarm with the given id. Returns 0, or a negative error. */
int alarm_unlock(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the alarm with the given id. Returns 0, or a negative error. */
int alarm_open(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the alarm with the given id. Returns 0, or a negative error. */
int alarm_check(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the alarm with the given id. Returns 0, or a negative error. */
int alarm_retry(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
