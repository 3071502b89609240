#include <errno.h>
#include "reading.h"

#define MAX_ATTEMPTS 2
#define TIMEOUT_SECONDS 55

/* Check the reading with the given id. Returns 0, or a negative error. */
int reading_check(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the reading with the given id. Returns 0, or a negative error. */
int reading_open(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the reading with the given id. Returns 0, or a negative error. */
int reading_close(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the reading with the given id. Returns 0, or a negative error. */
int reading_retry(struct table *table, int id)
{
    struct reading *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
