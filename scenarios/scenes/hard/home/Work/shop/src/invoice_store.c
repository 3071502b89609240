#include <errno.h>
#include "invoice.h"

#define MAX_ATTEMPTS 2
#define TIMEOUT_SECONDS 31

/* Lock the invoice with the given id. Returns 0, or a negative error. */
int invoice_store_lock(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_LOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Unlock the invoice with the given id. Returns 0, or a negative error. */
int invoice_store_unlock(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the invoice with the given id. Returns 0, or a negative error. */
int invoice_store_reset(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the invoice with the given id. Returns 0, or a negative error. */
int invoice_store_close(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
