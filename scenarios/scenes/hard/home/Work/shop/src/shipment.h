#pragma once

struct table;

struct shipment {
    int id;
    int state;
    int attempts;
};
