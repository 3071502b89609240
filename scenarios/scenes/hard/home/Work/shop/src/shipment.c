#include <errno.h>
#include "shipment.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 81

/* Close the shipment with the given id. Returns 0, or a negative error. */
int shipment_close(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the shipment with the given id. Returns 0, or a negative error. */
int shipment_retry(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the shipment with the given id. Returns 0, or a negative error. */
int shipment_lock(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the shipment with the given id. Returns 0, or a negative error. */
int shipment_archive(struct table *table, int id)
{
    struct shipment *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
