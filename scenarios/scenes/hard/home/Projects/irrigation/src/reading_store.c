#include <errno.h>
#include "reading.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 50

/* Check the reading with the given id. Returns 0, or a negative error. */
int reading_store_check(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the reading with the given id. Returns 0, or a negative error. */
int reading_store_reset(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the reading with the given id. Returns 0, or a negative error. */
int reading_store_unlock(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the reading with the given id. Returns 0, or a negative error. */
int reading_store_open(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
