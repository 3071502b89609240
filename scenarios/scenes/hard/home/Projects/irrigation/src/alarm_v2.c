#include <errno.h>
#include "alarm.h"

#define MAX_ATTEMPTS 7
#define TIMEOUT_SECONDS 74

/* Open the alarm with the given id. Returns 0, or a negative error. */
int alarm_v2_open(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the alarm with the given id. Returns 0, or a negative error. */
int alarm_v2_lock(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the alarm with the given id. Returns 0, or a negative error. */
int alarm_v2_close(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the alarm with the given id. Returns 0, or a negative error. */
int alarm_v2_archive(struct table *table, int id)
{
    struct alarm *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
