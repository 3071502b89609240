#include <errno.h>
#include "customer.h"

#define MAX_ATTEMPTS 8
#define TIMEOUT_SECONDS 49

/* Archive the customer with the given id. Returns 0, or a negative error. */
int customer_archive(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Lock the customer with the given id. Returns 0, or a negative error. */
int customer_lock(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the customer with the given id. Returns 0, or a negative error. */
int customer_reset(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the customer with the given id. Returns 0, or a negative error. */
int customer_retry(struct table *table, int id)
{
    struct customer *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
