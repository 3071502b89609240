#include <errno.h>
#include "reading.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 32

/* Unlock the reading with the given id. Returns 0, or a negative error. */
int readings_unlock(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the reading with the given id. Returns 0, or a negative error. */
int readings_lock(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the reading with the given id. Returns 0, or a negative error. */
int readings_close(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the reading with the given id. Returns 0, or a negative error. */
int readings_reset(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}
