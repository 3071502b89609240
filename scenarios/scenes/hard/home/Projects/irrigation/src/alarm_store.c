#include <errno.h>
#include "alarm.h"

#define MAX_ATTEMPTS 7
#define TIMEOUT_SECONDS 49

/* Close the alarm with the given id. Returns 0, or a negative error. */
int alarm_store_close(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the alarm with the given id. Returns 0, or a negative error. */
int alarm_store_check(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the alarm with the given id. Returns 0, or a negative error. */
int alarm_store_lock(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the alarm with the given id. Returns 0, or a negative error. */
int alarm_store_reset(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}
