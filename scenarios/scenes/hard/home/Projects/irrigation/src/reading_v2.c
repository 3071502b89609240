#include <errno.h>
#include "reading.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 73

/* Archive the reading with the given id. Returns 0, or a negative error. */
int reading_v2_archive(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the reading with the given id. Returns 0, or a negative error. */
int reading_v2_lock(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the reading with the given id. Returns 0, or a negative error. */
int reading_v2_open(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the reading with the given id. Returns 0, or a negative error. */
int reading_v2_unlock(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
