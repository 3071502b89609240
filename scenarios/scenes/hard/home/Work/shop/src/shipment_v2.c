#include <errno.h>
#include "shipment.h"

#define MAX_ATTEMPTS 3
#define TIMEOUT_SECONDS 44

/* Unlock the shipment with the given id. Returns 0, or a negative error. */
int shipment_v2_unlock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the shipment with the given id. Returns 0, or a negative error. */
int shipment_v2_reset(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the shipment with the given id. Returns 0, or a negative error. */
int shipment_v2_lock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the shipment with the given id. Returns 0, or a negative error. */
int shipment_v2_close(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
