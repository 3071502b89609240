#pragma once

struct table;

struct customer {
    int id;
    int state;
    int attempts;
};
