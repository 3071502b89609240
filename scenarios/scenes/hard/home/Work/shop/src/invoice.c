#include <errno.h>
#include "invoice.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 18

/* Unlock the invoice with the given id. Returns 0, or a negative error. */
int invoice_unlock(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_UNLOCK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the invoice with the given id. Returns 0, or a negative error. */
int invoice_retry(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the invoice with the given id. Returns 0, or a negative error. */
int invoice_open(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the invoice with the given id. Returns 0, or a negative error. */
int invoice_archive(struct table *table, int id)
{
    struct invoice *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
