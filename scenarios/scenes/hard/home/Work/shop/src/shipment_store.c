#include <errno.h>
#include "shipment.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 80

/* Reset the shipment with the given id. Returns 0, or a negative error. */
int shipment_store_reset(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the shipment with the given id. Returns 0, or a negative error. */
int shipment_store_retry(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the shipment with the given id. Returns 0, or a negative error. */
int shipment_store_unlock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the shipment with the given id. Returns 0, or a negative error. */
int shipment_store_lock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
