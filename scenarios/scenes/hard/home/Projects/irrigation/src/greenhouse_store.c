#include <errno.h>
#include "greenhouse.h"

#define MAX_ATTEMPTS 4
#define TIMEOUT_SECONDS 18

/* Close the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_store_close(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_store_reset(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_store_check(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the greenhouse with the given id. Returns 0, or a negative error. */
int greenhouse_store_archive(struct table *table, int id)
{
    struct greenhouse *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}
