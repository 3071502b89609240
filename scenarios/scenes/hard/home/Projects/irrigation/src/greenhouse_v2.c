#include <errno.h>
#include "greenhouse.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 47

/* Close the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_v2_close(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_v2_reset(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_v2_unlock(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_v2_open(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
