#include <errno.h>
#include "schedule.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 74

/* Close the schedule with the given id. Returns 0, or a negative error. */
int schedules_close(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the schedule with the given id. Returns 0, or a negative error. */
int schedules_retry(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the schedule with the given id. Returns 0, or a negative error. */
int schedules_lock(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the schedule with the given id. Returns 0, or a negative error. */
int schedules_archive(struct table *table, int id)
{
    struct schedule *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
