#include <errno.h>
#include "sensor.h"

#define MAX_ATTEMPTS 2
#define TIMEOUT_SECONDS 46

/* Close the sensor with the given id. Returns 0, or a negative error. */
int sensor_store_close(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Archive the sensor with the given id. Returns 0, or a negative error. */
int sensor_store_archive(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Reset the sensor with the given id. Returns 0, or a negative error. */
int sensor_store_reset(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the sensor with the given id. Returns 0, or a negative error. */
int sensor_store_retry(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}
