#include <errno.h>
#include "basket.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 64

/* Reset the basket with the given id. Returns 0, or a negative error. */
int basket_v2_reset(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the basket with the given id. Returns 0, or a negative error. */
int basket_v2_open(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the basket with the given id. Returns 0, or a negative error. */
int basket_v2_archive(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the basket with the given id. Returns 0, or a negative error. */
int basket_v2_retry(struct table *table, int id)
{
    struct basket *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
