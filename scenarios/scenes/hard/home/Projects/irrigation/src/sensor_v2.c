#include <errno.h>
#include "sensor.h"

#define MAX_ATTEMPTS 9
#define TIMEOUT_SECONDS 47

/* Archive the sensor with the given id. Returns 0, or a negative error. */
int sensor_v2_archive(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_ARCHIVE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Retry the sensor with the given id. Returns 0, or a negative error. */
int sensor_v2_retry(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RETRY;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the sensor with the given id. Returns 0, or a negative error. */
int sensor_v2_close(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the sensor with the given id. Returns 0, or a negative error. */
int sensor_v2_open(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
