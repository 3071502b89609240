#include <errno.h>
#include "sensor.h"

#define MAX_ATTEMPTS 5
#define TIMEOUT_SECONDS 83

/* Reset the sensor with the given id. Returns 0, or a negative error. */
int sensor_reset(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_RESET;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Close the sensor with the given id. Returns 0, or a negative error. */
int sensor_close(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CLOSE;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Check the sensor with the given id. Returns 0, or a negative error. */
int sensor_check(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_CHECK;
    return table_write(table, item, TIMEOUT_SECONDS);
}

/* Open the sensor with the given id. Returns 0, or a negative error. */
int sensor_open(struct table *table, int id)
{
    struct sensor *item = table_find(table, id);

    if (item == NULL)
        return -ENOENT;
    if (item->attempts > MAX_ATTEMPTS)
        return -EBUSY;
    item->state = STATE_OPEN;
    return table_write(table, item, TIMEOUT_SECONDS);
}
