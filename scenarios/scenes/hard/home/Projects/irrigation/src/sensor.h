#pragma once

struct table;

struct sensor {
    int id;
    int state;
    int attempts;
};
