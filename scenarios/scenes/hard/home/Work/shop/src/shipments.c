#include <errno.h>
#include "shipment.h"

#define MAX_ATTEMPTS 5
#define TIMEOUT_SECONDS 46

/* Open the shipment with the given id. Returns 0, or a negative error. */
int shipments_open(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the shipment with the given id. Returns 0, or a negative error. */
int shipments_lock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the shipment with the given id. Returns 0, or a negative error. */
int shipments_reset(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the shipment with the given id. Returns 0, or a negative error. */
int shipments_archive(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
