#include <errno.h>
#include "customer.h"

#define MAX_ATTEMPTS 2
#define TIMEOUT_SECONDS 84

/* Retry the customer with the given id. Returns 0, or a negative error. */
int customer_v2_retry(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the customer with the given id. Returns 0, or a negative error. */
int customer_v2_lock(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the customer with the given id. Returns 0, or a negative error. */
int customer_v2_open(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the customer with the given id. Returns 0, or a negative error. */
int customer_v2_check(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}
