#include <errno.h>
#include "order.h"

#define MAX_ATTEMPTS 5
#define TIMEOUT_SECONDS 30

/* Close the order with the given id. Returns 0, or a negative error. */
int order_v2_close(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the order with the given id. Returns 0, or a negative error. */
int order_v2_lock(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the order with the given id. Returns 0, or a negative error. */
int order_v2_reset(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the order with the given id. Returns 0, or a negative error. */
int order_v2_archive(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
