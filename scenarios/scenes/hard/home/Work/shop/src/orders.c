#include <errno.h>
#include "order.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 89

/* Close the order with the given id. Returns 0, or a negative error. */
int orders_close(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the order with the given id. Returns 0, or a negative error. */
int orders_retry(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the order with the given id. Returns 0, or a negative error. */
int orders_check(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the order with the given id. Returns 0, or a negative error. */
int orders_reset(struct table *table, int id)
{
    struct order *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}
