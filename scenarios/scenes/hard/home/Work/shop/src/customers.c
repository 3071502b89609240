#include <errno.h>
#include "customer.h"

#define MAX_ATTEMPTS 7
#define TIMEOUT_SECONDS 57

/* Close the customer with the given id. Returns 0, or a negative error. */
int customers_close(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the customer with the given id. Returns 0, or a negative error. */
int customers_unlock(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the customer with the given id. Returns 0, or a negative error. */
int customers_open(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the customer with the given id. Returns 0, or a negative error. */
int customers_retry(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
