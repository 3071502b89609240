#include <errno.h>
#include "greenhouse.h"

#define MAX_ATTEMPTS 6
#define TIMEOUT_SECONDS 35

/* Open the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_open(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_unlock(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_retry(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_close(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
