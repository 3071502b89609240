#include <errno.h>
#include "alarm.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 45

/* Unlock the alarm with the given id. Returns 0, or a negative error. */
int alarms_unlock(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the alarm with the given id. Returns 0, or a negative error. */
int alarms_archive(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the alarm with the given id. Returns 0, or a negative error. */
int alarms_close(struct table *table, int id)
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
int alarms_check(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
